import { useEffect, useState } from 'react';
import { DAY, MINUTE, SECOND } from '../../core/clock.ts';

const HOUR = 60 * MINUTE;
const TICK_MS = 250;

/** The server's time, redrawn every tick while `running`. */
export function useServerTime(skew: number, running: boolean): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return Date.now() + skew;
}

/** "2d 5h", "1:02:03" or "4:07" */
export function formatTime(milliseconds: number): string {
  const left = Math.ceil(milliseconds / SECOND) * SECOND;
  const part = (unit: number, within: number) => Math.floor((left % within) / unit);
  const two = (number: number) => String(number).padStart(2, '0');
  if (left >= DAY) return `${Math.floor(left / DAY)}d ${part(HOUR, DAY)}h`;
  const seconds = two(part(SECOND, MINUTE));
  return left >= HOUR
    ? `${part(HOUR, DAY)}:${two(part(MINUTE, HOUR))}:${seconds}`
    : `${part(MINUTE, HOUR)}:${seconds}`;
}
