import { useEffect, useState } from 'react';
import type { RatedSeat, TableSummary } from '../../core/club.ts';
import type { Seat } from '../../core/game.ts';
import type { TableState } from '../../core/protocol.ts';
import { seatRating } from '../club/words.ts';
import { ask, tablePath } from './api.ts';

/** Each seat's rating at a rated table and, once it is over, what the game did to it. */
export function useRatings({ id, rated, started, result }: TableState): (seat: Seat) => string | undefined {
  const [seats, setSeats] = useState<readonly RatedSeat[]>([]);
  const stage = result ? 'over' : started ? 'playing' : 'waiting';
  // biome-ignore lint/correctness/useExhaustiveDependencies: ratings change with the stage
  useEffect(() => {
    if (!rated) return;
    let wanted = true;
    // The game can go on without them.
    ask<TableSummary>(tablePath(id, 'summary')).then(
      ({ players }) => wanted && setSeats(players),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [id, rated, stage]);
  return (seat) => seats[seat - 1] && seatRating(seats[seat - 1]);
}
