import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import type { Seen } from '../../../../core/position.ts';
import { motionMs, OTHER_MOVE_MS, OWN_MOVE_MS } from '../../../../kit/motion.ts';
import type { BoardProps } from '../../../../kit/screen.ts';
import { playSound, type Sound } from '../../../../kit/sound.ts';
import type { Event, View } from '../../rules/index.ts';

/** An event, with when its animation starts and how long that lasts, in milliseconds. */
export interface TimedEvent {
  readonly event: Seen<Event>;
  readonly start: number;
  readonly duration: number;
}

/** A longer jump is a change of position, not something to watch. The deal to four takes 21 steps. */
const MOST_STEPS_SHOWN = 24;
const LONGEST_SEQUENCE_MS = 800;

/** How much of a move's time each event takes before the next may start. */
const WEIGHTS: Partial<Record<Event['type'], number>> = {
  drew: 0.5,
  played: 1.2,
  'turned-up': 1.5,
  'hand-discard': 0.8,
  'field-discard': 0.8,
  dropped: 0.8,
  tokens: 0.8,
  cleared: 0.6,
};

/** What has happened since the table was last drawn, timed to be shown one thing after another. */
export function useTimeline({ events, step, seat, view }: BoardProps<View, Event>): readonly TimedEvent[] {
  const justDealt = view.turn.number === 1 && events.at(-1)?.type === 'turn-began';
  const drawn = useRef({ step: justDealt ? 0 : step, seat });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same step has the same log, in whatever array
  const timeline = useMemo(() => {
    const follows = drawn.current.seat === seat && step - drawn.current.step <= MOST_STEPS_SHOWN;
    const since = follows ? drawn.current.step : step;
    const fresh = events.slice(events.findLastIndex((event) => event.step <= since) + 1);
    return schedule(fresh, view.turn.seat === seat && fresh.length <= 2 ? OWN_MOVE_MS : OTHER_MOVE_MS);
  }, [step, seat]);
  useLayoutEffect(() => {
    drawn.current = { step, seat };
  }, [step, seat]);

  useEffect(() => {
    for (const sound of new Set(timeline.map(({ event }) => soundOf(event)))) if (sound) playSound(sound);
  }, [timeline]);
  return timeline;
}

function schedule(events: readonly Seen<Event>[], moveMs: number): TimedEvent[] {
  let elapsed = 0;
  const starts = events.map(({ type }) => {
    const start = elapsed;
    elapsed += WEIGHTS[type] ?? 0;
    return start;
  });
  const moves = (starts.findLast((_, i) => WEIGHTS[events[i].type]) ?? 0) + 1;
  const unit = Math.min(moveMs, LONGEST_SEQUENCE_MS / moves);
  const duration = motionMs(Math.max(unit, OWN_MOVE_MS));
  return events.map((event, i) => ({ event, start: motionMs(starts[i] * unit), duration }));
}

function soundOf(event: Event): Sound | null {
  if (event.type === 'tokens') return event.change > 0 ? 'gain' : 'loss';
  if (event.type === 'field-discard') return 'hit';
  return WEIGHTS[event.type] ? 'card' : null;
}
