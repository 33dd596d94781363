// The game after this one: the next of a match, or a rematch.
import { SECOND } from '../../core/clock.ts';
import type { Seat } from '../../core/game.ts';
import { MATCH_HEADERS, type NextGame, nextGame } from '../../core/match.ts';
import { begin, type Position, resultOf } from '../../core/position.ts';
import { conflict } from '../errors.ts';
import { verdictOn } from './knockout.ts';
import type { Change, Room } from './room.ts';
import { openTable } from './seating.ts';

/** Time to look at the last game's result before the next one's clock starts. */
const BREATHER = 15 * SECOND;

/** If the change ends a game of an unfinished match, adds the opening of the next. A tournament's has a winner. */
export function continueMatch(room: Room, change: Change, now: number): Change {
  const position = change.played?.position;
  const next = position && gameAfter(position);
  if (!next) return change;
  if (next.continuesMatch) return follow(room, change, next, now + BREATHER);

  const { pairing } = room.setup;
  if (!pairing) return change;
  const verdict = verdictOn(position, pairing, room.setup.seed);
  if (verdict) return { ...change, verdict };
  const single = Object.entries(next.headers).filter(([name]) => !MATCH_HEADERS.includes(name));
  return follow(room, change, { ...next, headers: Object.fromEntries(single) }, now + BREATHER);
}

export function askRematch(room: Room, seat: Seat, entropy: string | undefined, now: number): Change | null {
  const { status } = room;
  if (room.setup.pairing) throw conflict('tournament-table', 'A tournament has no rematches.');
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

function follow(
  room: Room,
  change: Change,
  { headers, from, continuesMatch }: NextGame,
  startsAt: number,
): Change {
  const { status, sitters } = room.after(change);
  const arrivals = sitters.map((sitter) => ({
    ...sitter,
    seat: from.indexOf(sitter.seat) + 1,
    entropy: status.nextEntropy[sitter.seat] ?? '',
  }));
  const { pairing: earlier, nextSeed: seed } = room.setup;
  const pairing = earlier && {
    ...earlier,
    entrants: from.map((seat) => earlier.entrants[seat - 1]),
    tieBreak: continuesMatch ? 0 : earlier.tieBreak + 1,
  };
  const follows = openTable({ ...room.setup, headers, seed, pairing }, arrivals, startsAt);
  return { ...change, status: { ...change.status, next: follows.room.id }, follows };
}
