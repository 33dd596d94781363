import type { Seat } from '../../../core/game.ts';
import { eventsFor, legalActions, viewOf } from '../../../core/position.ts';
import { mayOfferTie } from '../../../core/table.ts';
import type { PlayState, SeatState, TableState } from '../../../protocol/tables.ts';
import { arrivalDeadline } from './arrival.ts';
import { claimFor } from './deadlines.ts';
import type { LiveTable, Occupant, Setup, ViewContext } from './live-table.ts';
import { rematchAwaited } from './next-game.ts';
import { seatsOut } from './progress.ts';
import { freeSeat, isJoinable } from './seating.ts';

/** Who is looking, and what they have had already. */
export interface Viewer {
  readonly seat: Seat;
  /** Without it, no events are sent. */
  readonly step?: number;
  readonly chatLines?: number;
}

/** All that a client is ever told of a running table. It is built field by field, from the seat's view. */
export function stateFor(table: LiveTable, viewer: Viewer, context: ViewContext): TableState {
  const { present, downtime } = context;
  const { listed = false, rated = false, control, challenged = null } = table.setup;
  const {
    started,
    rematch,
    rematchUntil,
    rematchEnded = null,
    next,
    unlisted,
    declined = false,
  } = table.status;
  return {
    id: table.id,
    headers: table.position.headers,
    seat: viewer.seat,
    started,
    players: table.seats.map((each) => seatState(each, table.occupantAt(each), present)),
    spectators: present.filter((each) => !table.occupantAt(each)).length,
    joinable: isJoinable(table),
    rematch,
    rematchAwaited: rematchAwaited(table, rematch, present),
    rematchUntil: timeOfDay(rematchUntil, downtime),
    rematchEnded,
    next,
    listed: listed && (started || !unlisted),
    for: challenged,
    declined,
    rated,
    tournament: placeOf(table.setup),
    control,
    chat: table.chat.slice(viewer.chatLines),
    commitment: table.commitment,
    nextCommitment: table.nextCommitment,
    ...playFor(table, viewer, context),
  };
}

/** Everything that `stateFor` reads and `playFor` does not. While these stay the same, so does that part. */
export function settingOf({ occupants, chat, status }: LiveTable, { present, downtime }: ViewContext) {
  const { started, closed, unlisted, declined, rematch, next } = status;
  return [
    occupants,
    chat,
    chat.length,
    started,
    closed,
    unlisted,
    declined,
    rematch,
    next,
    present,
    downtime,
  ];
}

export function playFor(table: LiveTable, { seat, step }: Viewer, context: ViewContext): PlayState {
  const { claimAfter, downtime } = context;
  const { position, status, awaited, result } = table;
  const view = viewOf(position, seat);
  const claim = claimFor(table, seat, claimAfter);
  return {
    revision: table.revision,
    step: position.step,
    legal: awaited.includes(seat) ? { [seat]: legalActions(position.game, view) } : {},
    view,
    result,
    events:
      step === undefined ? undefined : eventsFor(position.game, table.log.history.entriesAfter(step), seat),
    awaited,
    freeSeat: freeSeat(table),
    absent: status.absent ?? [],
    arriveBy: timeOfDay(arrivalDeadline(status, result !== null), downtime),
    noShows: status.noShows ?? [],
    out: seatsOut(position),
    offers: status.offers,
    resignation: status.resignation ?? null,
    mayOfferTie: status.started && !result && table.stillIn.includes(seat) && mayOfferTie(status, seat),
    clock: status.clock && { now: Date.now(), ...status.clock, since: status.clock.since + downtime },
    claimableAt: timeOfDay(claim?.at, downtime),
    claimAgainst: claim?.against ?? null,
  };
}

export function placeOf({ pairing }: Setup): TableState['tournament'] {
  if (!pairing) return null;
  const { id, round, slot, tieBreak } = pairing;
  return { id, round, slot, tieBreak };
}

export function timeOfDay(serviceTime: number | null | undefined, downtime: number): number | null {
  return typeof serviceTime === 'number' ? serviceTime + downtime : null;
}

export function seatState(
  seat: Seat,
  occupant: Pick<Occupant, 'player' | 'computer' | 'name' | 'lookalike'> | undefined,
  present: readonly Seat[],
): SeatState {
  if (occupant?.computer) return { seat, kind: 'computer', ...occupant.computer };
  if (!occupant?.player) return { seat, kind: 'free' };
  const { player, name, lookalike } = occupant;
  return { seat, kind: 'person', player, name, lookalike, connected: present.includes(seat) };
}
