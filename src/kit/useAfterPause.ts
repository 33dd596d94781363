import { useEffect, useEffectEvent } from 'react';
import { pauseMs } from './motion.ts';

/** Acts once for each `cue` that stands for a whole pause, at the player's pace. Null and undefined are no cue. */
export function useAfterPause(cue: unknown, relaxedMs: number, act: () => void): void {
  const actNow = useEffectEvent(act);
  useEffect(() => {
    if (cue === null || cue === undefined) return;
    const timer = setTimeout(() => actNow(), pauseMs(relaxedMs));
    return () => clearTimeout(timer);
  }, [cue, relaxedMs]);
}
