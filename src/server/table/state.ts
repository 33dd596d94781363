import type { Seat } from '../../core/game.ts';
import { eventsFor, legalActions, viewOf } from '../../core/position.ts';
import type { SeatState, TableState } from '../../core/protocol.ts';
import { placeOf } from './knockout.ts';
import { claimableAt } from './play.ts';
import type { Room, Sitter } from './room.ts';
import { freeSeat } from './seating.ts';

/** Who is looking, and what they have had already. */
export interface Reader {
  readonly seat: Seat;
  /** Without it, no events are sent. */
  readonly step?: number;
  readonly chatLines?: number;
}

/** What a table's state depends on besides the table. */
export interface Surroundings {
  /** The seat of each open socket, on any server. */
  readonly present: readonly Seat[];
  readonly claimAfter: number;
  /** Added to service time, it gives the time of day. */
  readonly downtime: number;
}

/** All that a client is ever told of a running table. It is built field by field, from the seat's view. */
export function stateFor(room: Room, reader: Reader, surroundings: Surroundings): TableState {
  const { position, status, awaited } = room;
  const { seat, step, chatLines } = reader;
  const { present, claimAfter, downtime } = surroundings;
  const { listed = false, rated = false, pairing } = room.setup;
  const view = viewOf(position, seat);
  const claimable = claimableAt(room, seat, claimAfter);
  return {
    id: room.id,
    revision: room.revision,
    headers: position.headers,
    seat,
    started: status.started,
    step: position.step,
    legal: awaited.includes(seat) ? { [seat]: legalActions(position.game, view) } : {},
    view,
    result: room.result,
    events: step === undefined ? undefined : eventsFor(position.game, room.log.entries.slice(step), seat),
    awaited,
    players: room.seats.map((each) => seatState(each, room.sitterAt(each), present)),
    spectators: present.filter((each) => !room.sitterAt(each)).length,
    freeSeat: freeSeat(room),
    offers: status.offers,
    rematch: status.rematch,
    next: status.next,
    listed,
    rated,
    tournament: pairing ? placeOf(pairing) : null,
    control: room.setup.control,
    clock: status.clock && { ...status.clock, since: status.clock.since + downtime, now: Date.now() },
    claimableAt: claimable === null ? null : claimable + downtime,
    chat: room.chat.slice(chatLines),
    commitment: room.commitment,
    nextCommitment: room.nextCommitment,
  };
}

export function seatState(
  seat: Seat,
  sitter: Pick<Sitter, 'player' | 'computer' | 'name'> | undefined,
  present: readonly Seat[],
): SeatState {
  if (sitter?.computer) return { seat, kind: 'computer', ...sitter.computer };
  if (!sitter?.player) return { seat, kind: 'free' };
  return {
    seat,
    kind: 'person',
    player: sitter.player,
    name: sitter.name,
    connected: present.includes(seat),
  };
}
