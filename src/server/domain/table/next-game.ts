// The game after this one: the next of its match, or a rematch.
import type { Seat } from '../../../core/game.ts';
import { type NextGame, nextGame } from '../../../core/match.ts';
import { begin, type Position, resultOf } from '../../../core/position.ts';
import { CALLED_OFF } from '../../../protocol/constants.ts';
import { conflict } from '../errors.ts';
import { waitingTime } from './arrival.ts';
import type { Change, LiveTable, SeatContext, Status } from './live-table.ts';
import { isJoinable, openTable } from './seating.ts';

/** If the change ends a game of an unfinished match, adds the opening of the next. */
export function continueMatch(table: LiveTable, change: Change, now: number): Change {
  const next = change.played && gameAfter(change.played.position);
  // One who never came would only lose every later game in the same way.
  const goesOn = next?.continuesMatch && !table.after(change).status.noShows?.length;
  return goesOn ? follow(table, change, next, now) : change;
}

export function addNextEntropy({ table: { status }, seat }: SeatContext, { entropy }: { entropy: string }) {
  if (status.nextEntropy[seat] === entropy) return null;
  if (status.next) throw conflict('already-opened');
  return { status: { nextEntropy: { ...status.nextEntropy, [seat]: entropy } } };
}

export function gameAfter(position: Position): NextGame | null {
  const { game, headers, match, state } = position;
  const outcome = resultOf(position);
  if (!outcome) return null;
  const next = nextGame(game, headers, match, outcome, game.seats(state));
  // A match can be made so long that its next game's number is out of range.
  return begin(game, next.headers).ok ? next : null;
}

/** Adds to a change the opening of the next table, for those of its players who are in `from`. */
export function follow(table: LiveTable, change: Change, next: NextGame, now: number): Change {
  const { headers, from, continuesMatch } = next;
  const { status, occupants } = table.after(change);
  const joiners = occupants
    .filter(({ seat }) => from.includes(seat))
    .map((occupant) => ({
      ...occupant,
      seat: from.indexOf(occupant.seat) + 1,
      entropy: status.nextEntropy[occupant.seat] ?? '',
    }));
  const { pairing: earlier, nextSeed: seed } = table.setup;
  const pairing = earlier && {
    ...earlier,
    entrants: from.map((seat) => earlier.entrants[seat - 1]),
    tieBreak: continuesMatch ? 0 : earlier.tieBreak + 1,
  };
  const joinable = isJoinable(table);
  const setup = { ...table.setup, headers, seed, pairing, continuesMatch, joinable, challenged: undefined };
  const follows = openTable(setup, joiners, null, now);
  return { ...change, status: { ...change.status, next: follows.table.id }, follows };
}

export function askRematch({ table, seat, present, now }: SeatContext, { entropy }: { entropy?: string }) {
  const { status } = table;
  if (table.setup.pairing) throw conflict('tournament-table', { why: 'rematch' });
  if (status.next) return null;
  if (!table.result) throw conflict('not-over');
  if (!status.started) throw conflict('closed');

  const rematch = [...new Set([...status.rematch, seat])];
  const nextEntropy = entropy === undefined ? status.nextEntropy : { ...status.nextEntropy, [seat]: entropy };
  const asked = { rematch, nextEntropy, rematchEnded: undefined };
  if (rematchAwaited(table, rematch, present).length === 0) return openRematch(table, asked, now);
  return { status: { ...asked, rematchUntil: now + waitingTime(table.setup) } };
}

/** The people whom these requests still wait for. Those who left are not missed if the game can do without them. */
export function rematchAwaited(table: LiveTable, asking: readonly Seat[], present: readonly Seat[]): Seat[] {
  if (asking.length === 0 || table.status.next) return [];
  const willing = willingSeats(table, asking);
  const silent = table.seats.filter((seat) => !willing.includes(seat));
  const staying = silent.filter((seat) => !hasLeft(table, seat, present));
  return canPlayWith(table, willing.length + staying.length) ? staying : silent;
}

/** Declines the others' request, or withdraws one's own. */
export function declineRematch({ table, seat, present }: SeatContext): Change | null {
  const { rematch, next } = table.status;
  if (next || ![...rematch, ...rematchAwaited(table, rematch, present)].includes(seat)) return null;
  const declined = rematch.some((other) => other !== seat);
  const rematchEnded = declined ? ({ why: 'declined', seat } as const) : undefined;
  return { status: { rematch: [], rematchUntil: undefined, rematchEnded } };
}

/** When nobody else has answered in time, two or more who asked play without the rest. */
export function lapseRematch(table: LiveTable, now: number): Change {
  const { rematch } = table.status;
  if (rematch.length > 1 && canPlayWith(table, rematch.length)) return openRematch(table, { rematch }, now);
  return { status: { rematch: [], rematchUntil: undefined, rematchEnded: { why: 'lapsed' } } };
}

function willingSeats(table: LiveTable, asking: readonly Seat[]): Seat[] {
  return table.seats.filter((seat) => asking.includes(seat) || table.occupantAt(seat)?.computer);
}

function hasLeft({ status, log }: LiveTable, seat: Seat, present: readonly Seat[]): boolean {
  const last = log.history.lastActionOf(seat);
  if (last === 'forfeit') return true;
  const neverCame = Boolean(status.calledOff && status.absent?.includes(seat));
  return !present.includes(seat) && (last === 'timeout' || neverCame);
}

/** Only a game that can be joined under way is played by any number. */
function canPlayWith({ position, seats }: LiveTable, players: number): boolean {
  return players === seats.length || (players >= 2 && position.game.joiningSeat !== undefined);
}

function openRematch(table: LiveTable, asked: Partial<Status> & Pick<Status, 'rematch'>, now: number) {
  const { game, headers, match } = table.position;
  const seats = willingSeats(table, asked.rematch);
  const next = nextGame(game, headers, null, table.result ?? CALLED_OFF, seats.length);
  const afresh = match && { Match: String(match.goal), Score: seats.map(() => 0).join('-'), MatchGame: '1' };
  const from = next.from.map((place) => seats[place - 1]);
  const change = { status: { ...asked, rematchUntil: undefined } };
  return follow(table, change, { ...next, headers: { ...next.headers, ...afresh }, from }, now);
}
