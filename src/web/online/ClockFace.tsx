import { useRef } from 'react';
import { type Clock, SECOND, timeLeft } from '../../core/clock.ts';
import type { Seat } from '../../core/game.ts';
import { formatTime, useServerTime } from './time.ts';

const LOW_MS = 20 * SECOND;

interface Props {
  readonly clock: Clock;
  readonly seat: Seat;
  readonly skew: number;
  /** Without a connection the true time is unknown, and a server that is down charges none, so the face stands still. */
  readonly live: boolean;
}

export function ClockFace({ clock, seat, skew, live }: Props) {
  const running = live && clock.running.includes(seat);
  const now = useServerTime(skew, running);
  const lastLive = useRef(now);
  if (live) lastLive.current = now;
  const left = timeLeft(clock, seat, lastLive.current);
  return (
    <span className="player-clock" role="timer" data-running={running} data-low={running && left < LOW_MS}>
      {formatTime(left)}
    </span>
  );
}
