import { useEffect, useEffectEvent, useState } from 'react';
import { pauseMs } from '../../../kit/motion.ts';
import type { BoardProps } from '../../../kit/screen.ts';
import { type Action, type Event, nar, type View } from '../rules/index.ts';

const BETWEEN_QUEUED_MS = 500;

/** Sends several actions, each when the one before has landed. Anything else that happens drops the rest. */
export function useQueue({ step, active, play }: BoardProps<View, Event>) {
  const [queue, setQueue] = useState<{ actions: readonly Action[]; due: number } | null>(null);
  function playAll([action, ...rest]: readonly Action[]) {
    setQueue(rest.length > 0 ? { actions: rest, due: step + 1 } : null);
    play(nar.format(action));
  }
  const goOn = useEffectEvent((actions: readonly Action[]) => (active ? playAll(actions) : setQueue(null)));

  useEffect(() => {
    if (queue?.due !== step) return;
    const timer = setTimeout(() => goOn(queue.actions), pauseMs(BETWEEN_QUEUED_MS));
    return () => {
      clearTimeout(timer);
      setQueue((current) => (current === queue ? null : current));
    };
  }, [queue, step]);
  return playAll;
}
