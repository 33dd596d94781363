import { entryOf, findGame, RULES } from '../../../catalogue/games.ts';
import type { ComputerPlayer } from '../../../core/computer.ts';
import { randomSecret } from '../../../core/fairness/derive.ts';
import type { AnyGame, Seat } from '../../../core/game.ts';
import type { Headers } from '../../../core/headers.ts';
import { beginNew, type Position } from '../../../core/position.ts';
import { formatList } from '../../../text/format.ts';
import { quoted } from '../../../text/refusals.ts';
import { allowedBy, conflict, refusal } from '../errors.ts';
import { newId } from '../ids.ts';
import type { Change, NewTable, Occupant, SeatContext, Setup, Snapshot } from './live-table.ts';
import { LiveTable } from './live-table.ts';
import { merged } from './merged.ts';
import { advance, callOff, startGame } from './progress.ts';
import { isReservedHeader } from './record.ts';

/** Someone who wants a seat, and perhaps a particular one. */
export type Joiner = Omit<Occupant, 'seat'> & { readonly seat?: Seat };

export function gameIn(headers: Headers): AnyGame {
  const id = Object.entries(headers).find(([name]) => name.toLowerCase() === 'game')?.[1] ?? '';
  const entry = findGame(id);
  if (entry) return entry.game;
  const known = RULES.map((game) => game.id);
  throw refusal(422, 'unknown-game', { game: quoted(id), known: formatList(known, 'or') });
}

/** The first position of a table with these headers, or why there can be none. */
export function startOf(headers: Headers, rated: boolean): Position {
  const header = Object.keys(headers).find(isReservedHeader);
  if (header) throw refusal(422, 'reserved-header', { header });
  const game = gameIn(headers);
  const position = allowedBy(game, beginNew(game, headers));
  const { Position: usual } = game.defaults;
  if (rated && usual !== undefined && (position.headers.Position ?? usual) !== usual)
    throw refusal(422, 'not-rateable', { why: 'position' });
  return position;
}

export function computerJoiner(game: AnyGame, { level, style }: ComputerPlayer): Joiner {
  const { levels, styles } = entryOf(game).repertoire;
  const known = styles.map(({ id }) => id);
  const offered = { levels, style: quoted(style ?? ''), styles: formatList(known, 'or') };
  if (level < 1 || level > levels) throw refusal(422, 'bad-computer', { why: 'level', ...offered });
  if (style !== undefined && !known.includes(style))
    throw refusal(422, 'bad-computer', { why: known.length > 0 ? 'style' : 'no-styles', ...offered });
  return { player: null, computer: { level, style }, name: null, entropy: '', keyHash: null };
}

/** The headers must be good. `present` is the player who asked for the table, if they sit there. */
export function openTable(
  setup: Omit<Setup, 'nextSeed'>,
  joiners: readonly Joiner[],
  present: string | null,
  now: number,
): NewTable {
  const table = new LiveTable(newId(), merged(setup, { nextSeed: randomSecret() }), Date.now());
  const seats = table.seats.length;
  const chosen = joiners.flatMap(({ seat }) => seat ?? []);
  const free = table.seats.filter((seat) => !chosen.includes(seat));
  if (free.length + chosen.length !== seats || joiners.length > seats)
    throw refusal(422, 'bad-seat', { seats });
  const seated = joiners.map((joiner) => merged(joiner, { seat: joiner.seat ?? free.splice(0, 1)[0] }));
  return { table, change: fill(table, seated, present, now) };
}

/** Everyone left before the start, which closes a table for good. */
export function isDeserted({ status, occupants }: Snapshot): boolean {
  return !status.started && !occupants.some(({ player }) => player);
}

/** It has not started, and still may. */
export function isWaiting(table: Snapshot): boolean {
  return !table.status.started && !table.result && !isDeserted(table);
}

export function freeSeat(table: LiveTable): Seat | null {
  if (isDeserted(table) || table.status.calledOff) return null;
  if (!table.status.started) return table.seats.find((seat) => !table.occupantAt(seat)) ?? null;
  const { game, state } = table.position;
  return isJoinable(table) && !table.result ? (game.joiningSeat?.(state) ?? null) : null;
}

export function isJoinable({ setup, status }: LiveTable): boolean {
  return setup.joinable && !status.closed;
}

export function closeToJoiners({ table }: SeatContext): Change | null {
  return isJoinable(table) ? { status: { closed: true } } : null;
}

/** Gives the free seat away, before the start or by joining under way. `present` is the player who asks. */
export function takeSeat(table: LiveTable, joiner: Joiner, present: string | null, now: number): Change {
  const { challenged } = table.setup;
  if (challenged && challenged !== joiner.player) throw refusal(403, 'not-challenged');
  if (!table.status.started && !isWaiting(table)) throw conflict('closed');
  const seat = freeSeat(table);
  if (seat === null) throw conflict('full', { why: 'table', most: table.seats.length });
  if (table.setup.rated && joiner.computer) throw refusal(422, 'not-rateable', { why: 'computer' });
  const seated = [merged(joiner, { seat })];
  return table.status.started ? advance(table, seat, 'join', now, seated) : fill(table, seated, present, now);
}

export function seatComputer({ table, seat, now }: SeatContext, computer: ComputerPlayer): Change {
  const asker = table.occupantAt(seat)?.player ?? null;
  return takeSeat(table, computerJoiner(table.position.game, computer), asker, now);
}

export function leaveSeat({ table: { status }, seat }: SeatContext): Change {
  if (status.started) throw conflict('started');
  const { [seat]: _theirs, ...nextEntropy } = status.nextEntropy;
  return { vacated: seat, status: { nextEntropy } };
}

export function declineChallenge(table: LiveTable, player: string, now: number): Change | null {
  if (table.setup.challenged !== player) throw refusal(403, 'not-challenged');
  if (table.status.started) throw conflict('started');
  return isWaiting(table) ? { status: { ...callOff(table, now)?.status, declined: true } } : null;
}

function fill(table: LiveTable, seated: Occupant[], present: string | null, now: number): Change {
  const full = table.occupants.length + seated.length === table.seats.length;
  return full ? startGame(table, seated, present, now) : { seated };
}
