// How a game moves on: what new lines of its record do to its offers, its absent players and its clock.
import { createHmac } from 'node:crypto';
import { type Clock, pressClock, startClock, stopClock } from '../../../core/clock.ts';
import { derivedChance, type Hmac } from '../../../core/fairness/derive.ts';
import { type Seat, SPECTATOR } from '../../../core/game.ts';
import { type Position, resultOf, viewOf } from '../../../core/position.ts';
import { type Chance, settle, submit, type Table } from '../../../core/table.ts';
import { GameNode } from '../../../core/tree.ts';
import { allowedBy } from '../errors.ts';
import { awaitedPeople, awaitingArrivals } from './arrival.ts';
import type { Change, LiveTable, Occupant, Status } from './live-table.ts';

/** `present` is the player whose request filled the last seat. */
export function startGame(table: LiveTable, seated: Occupant[], present: string | null, now: number): Change {
  const node = settle(GameNode.root(table.position), chanceAt(table, seated));
  const arrivals = awaitingArrivals(table.setup, [...table.occupants, ...seated], present, now);
  return moveTo(table, { node, offers: [] }, { seated, status: arrivals }, now);
}

/** Plays an action by the rules, or throws their refusal. `seated` is for the newcomer who joins by it. */
export function advance(table: LiveTable, seat: Seat, action: string, now: number, seated: Occupant[] = []) {
  const { position, status } = table;
  const before = { node: GameNode.root(position), ...offersAt(status) };
  const after = allowedBy(position.game, submit(before, seat, action, chanceAt(table, seated)));
  if (after.node === before.node) return { status: offersAt(after) };
  const arrivals = arrivalsAfter(status, after.node.position, action === 'forfeit' ? seat : null);
  return moveTo(table, after, { seated, status: arrivals }, now);
}

/** Ends the game where it stands, with no winner. */
export function callOff({ status: { clock }, result }: LiveTable, now: number): Change | null {
  const stopped = { calledOff: true, ...offersAt({ offers: [] }), clock: clock && stopClock(clock, now) };
  return result ? null : { status: stopped };
}

export function seatsOut(position: Position): Seat[] {
  const { game, state } = position;
  const stillIn = game.stillIn(state);
  const seats = game.seats(state);
  if (stillIn.length === seats || resultOf(position)) return [];
  return Array.from({ length: seats }, (_, index) => index + 1).filter((seat) => !stillIn.includes(seat));
}

/** Every key is set, so that an offer which has lapsed is overwritten. */
function offersAt({ offers, offered, resignation, resignationsOffered }: Omit<Table, 'node'>) {
  return { offers, offered, resignation, resignationsOffered };
}

/** Someone who goes out without having arrived is waited for no longer. */
function arrivalsAfter({ absent, noShows = [] }: Status, position: Position, forfeiter: Seat | null) {
  if (!absent) return {};
  const out = seatsOut(position);
  const gone = absent.filter((seat) => out.includes(seat) || seat === forfeiter);
  return { absent: absent.filter((seat) => !gone.includes(seat)), noShows: [...noShows, ...gone] };
}

/** Quicker than the portable one, which a browser checks the same throws with. By way of text, its bytes are pooled. */
const nativeHmac: Hmac = (key, text) =>
  Buffer.from(createHmac('sha256', key).update(text).digest('binary'), 'binary');

function chanceAt(table: LiveTable, seated: readonly Occupant[]): Chance {
  const occupantAt = (seat: Seat) => table.occupantAt(seat) ?? seated.find((each) => each.seat === seat);
  return derivedChance(table.setup.seed, (seat) => occupantAt(seat)?.entropy ?? '', nativeHmac);
}

function moveTo(table: LiveTable, after: Table, { seated = [], status }: Change, now: number): Change {
  const { node } = after;
  const entries = node.entries();
  const running = status?.absent?.length ? [] : awaitedPeople(node.position, [...table.occupants, ...seated]);
  const clock = clockAt(table, running, node.position, now);
  const moved = { started: true, out: seatsOut(node.position), playedAt: now, clock, ...offersAt(after) };
  return {
    seated,
    status: { ...moved, ...status },
    played: entries.length > 0 ? { position: node.position, entries } : undefined,
  };
}

function clockAt(table: LiveTable, running: readonly Seat[], position: Position, now: number): Clock | null {
  const { control } = table.setup;
  const { clock } = table.status;
  if (!control) return null;
  if (clock && resultOf(position)) return stopClock(clock, now);

  const { game, state } = position;
  const inSetUp = game.inSetUp?.(viewOf(position, SPECTATOR)) ?? false;
  const turn = { seats: game.seats(state), running, inSetUp };
  // A clock stored by an earlier release may be set to start later.
  return clock ? pressClock(clock, turn, Math.max(now, clock.since)) : startClock(control, turn, now);
}
