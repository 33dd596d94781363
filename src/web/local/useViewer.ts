import { useEffect, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import type { Position } from '../../core/position.ts';
import type { Screen } from '../../kit/screen.ts';
import { type Viewer, viewerOf } from './viewer.ts';

/** Follows the device from hand to hand. The curtain comes back on a reload, and when the tab is left. */
export function useViewer(
  position: Position,
  people: readonly Seat[],
  screen: Screen,
): Viewer & { lift(): void } {
  const [holder, setHolder] = useState<Seat | null>(null);
  const [last, setLast] = useState(people[0]);
  const viewer = viewerOf(position, { people, holder, last, privacy: screen.privacy });
  if (holder !== null && viewer.seat !== holder) setHolder(null);
  if (people.includes(viewer.seat) && viewer.seat !== last) setLast(viewer.seat);

  useEffect(() => {
    const drop = () => document.hidden && setHolder(null);
    document.addEventListener('visibilitychange', drop);
    return () => document.removeEventListener('visibilitychange', drop);
  }, []);

  return { ...viewer, lift: () => setHolder(viewer.curtain) };
}
