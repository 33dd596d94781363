// The game after this one: the next of a match, or a rematch.
import { SECOND } from '../../core/clock.ts';
import type { Seat } from '../../core/game.ts';
import { type NextGame, nextGame } from '../../core/match.ts';
import { begin, type Position, resultOf } from '../../core/position.ts';
import { conflict } from '../errors.ts';
import type { Change, Room } from './room.ts';
import { openTable } from './seating.ts';

/** Time to look at the last game's result before the next one's clock starts. */
const BREATHER = 15 * SECOND;

/** If the change ends a game of an unfinished match, adds the opening of the next. */
export function continueMatch(room: Room, change: Change, now: number): Change {
  const next = change.played && gameAfter(change.played.position);
  return next?.continuesMatch ? follow(room, change, next, now + BREATHER) : change;
}

export function askRematch(room: Room, seat: Seat, entropy: string | undefined, now: number): Change | null {
  const { status } = room;
  if (status.next) return null;
  const next = gameAfter(room.position);
  if (!next) throw conflict('not-over', 'A rematch can be asked for once the game is over.');

  const rematch = [...new Set([...status.rematch, seat])];
  const nextEntropy = entropy === undefined ? status.nextEntropy : { ...status.nextEntropy, [seat]: entropy };
  const change = { status: { rematch, nextEntropy } };
  const agreed = room.sitters.every((sitter) => sitter.computer || rematch.includes(sitter.seat));
  return agreed ? follow(room, change, next, now) : change;
}

export function declineRematch({ status }: Room): Change | null {
  return status.next || status.rematch.length === 0 ? null : { status: { rematch: [] } };
}

export function addNextEntropy({ status }: Room, seat: Seat, entropy: string): Change | null {
  if (status.nextEntropy[seat] === entropy) return null;
  if (status.next) throw conflict('already-opened', 'The following game has opened, so its chance is fixed.');
  return { status: { nextEntropy: { ...status.nextEntropy, [seat]: entropy } } };
}

function gameAfter(position: Position): NextGame | null {
  const { game, headers, match, state } = position;
  const outcome = resultOf(position);
  if (!outcome) return null;
  const next = nextGame(game, headers, match, outcome, game.seats(state));
  // A match can be made so long that its next game's number is out of range.
  return begin(game, next.headers).ok ? next : null;
}

function follow(room: Room, change: Change, { headers, from }: NextGame, startsAt: number): Change {
  const { status, sitters } = room.after(change);
  const arrivals = sitters.map((sitter) => ({
    ...sitter,
    seat: from.indexOf(sitter.seat) + 1,
    entropy: status.nextEntropy[sitter.seat] ?? '',
  }));
  const follows = openTable({ ...room.setup, headers, seed: room.setup.nextSeed }, arrivals, startsAt);
  return { ...change, status: { ...change.status, next: follows.room.id }, follows };
}
