// How a tournament's pairing is decided at its table.
import type { Seat } from '../../core/game.ts';
import { standingAfter } from '../../core/match.ts';
import { type Position, resultOf } from '../../core/position.ts';
import type { TournamentPlace } from '../../core/protocol.ts';
import { pick, seededRng } from '../../core/rng.ts';
import { conflict } from '../errors.ts';
import { advance } from './progress.ts';
import type { Change, Pairing, Room } from './room.ts';

/** Some options make every game a tie, and two computers would never stop. */
const MOST_TIE_BREAKS = 16;

export function placeOf({ id, round, slot, tieBreak }: Pairing): TournamentPlace {
  return { id, round, slot, tieBreak };
}

/** Who goes through after the last game of a match, or after a single game. Nobody, if they must play again. */
export function verdictOn(position: Position, { tieBreak }: Pairing, seed: string): Change['verdict'] {
  const seat = leaderAt(position);
  if (seat !== null) return { seat, by: 'play' };
  return tieBreak < MOST_TIE_BREAKS ? undefined : { seat: pick([1, 2], seededRng('lot', seed)), by: 'lot' };
}

function leaderAt(position: Position): Seat | null {
  const { game, match } = position;
  const outcome = resultOf(position);
  if (!match || !outcome) return outcome?.winner ?? null;
  const [one, other] = standingAfter(game, match, outcome).score;
  if (one === other) return null;
  return one > other ? 1 : 2;
}

/** An absent entrant forfeits this game, and the rest of the match with it. */
export function settleNoShow(room: Room, entrant: string, patience: number, now: number): Change {
  if (room.result) throw conflict('game-over', 'That game has just ended.');
  const seat = (room.setup.pairing?.entrants.indexOf(entrant) ?? -1) + 1;
  const neverCame = !room.log.entries.some(({ actor }) => actor === seat);
  const walkedAway = room.awaited.includes(seat) && now >= room.status.playedAt + patience;
  if (!room.sitterAt(seat)?.player || !(neverCame || walkedAway)) {
    throw conflict(
      'not-absent',
      'A no-show is a person who has not played in this game, or has left it waiting too long.',
    );
  }
  return { ...advance(room, seat, 'forfeit', now), verdict: { seat: seat === 1 ? 2 : 1, by: 'no-show' } };
}
