// How a game moves on: what a new stretch of its record does to its offers and its clock.
import { type Clock, pressClock, startClock, stopClock, type Turn } from '../../core/clock.ts';
import { derivedChance } from '../../core/fairness/derive.ts';
import { type Seat, SPECTATOR } from '../../core/game.ts';
import { type Position, resultOf, seatsToAct, viewOf } from '../../core/position.ts';
import { type Chance, type Progress, settle, submit } from '../../core/table.ts';
import { allowedBy } from '../errors.ts';
import type { Change, Room, Sitter } from './room.ts';

export function startGame(room: Room, seated: readonly Sitter[], now: number): Change {
  const sitters = [...room.sitters, ...seated];
  const progress = settle({ position: room.position, offers: [] }, chanceAt(room, sitters));
  return { ...changeFor(room, sitters, progress, now), seated };
}

/** Plays an action by the rules, or throws their refusal. `seated` is for the newcomer who joins by it. */
export function advance(room: Room, seat: Seat, action: string, now: number, seated: Sitter[] = []): Change {
  const { position, status } = room;
  const sitters = [...room.sitters, ...seated];
  const submitted = submit({ position, offers: status.offers }, seat, action, chanceAt(room, sitters));
  const progress = allowedBy(position.game, submitted);
  if (progress.entries.length === 0) return { status: { offers: progress.table.offers } };
  return { seated, ...changeFor(room, sitters, progress, now) };
}

/** The computer is left out, because a busy server is not its fault. */
export function awaitedPeople(position: Position, sitters: readonly Sitter[]): Seat[] {
  return seatsToAct(position).filter((seat) =>
    sitters.some((sitter) => sitter.seat === seat && sitter.player),
  );
}

function chanceAt({ setup }: Room, sitters: readonly Sitter[]): Chance {
  return derivedChance(setup.seed, (seat) => sitters.find((sitter) => sitter.seat === seat)?.entropy ?? '');
}

function changeFor(
  room: Room,
  sitters: readonly Sitter[],
  { table, entries }: Progress,
  now: number,
): Change {
  const { position, offers } = table;
  return {
    status: { started: true, offers, playedAt: now, clock: clockAt(room, sitters, position, now) },
    played: entries.length > 0 ? { position, entries } : undefined,
  };
}

function clockAt(room: Room, sitters: readonly Sitter[], position: Position, now: number): Clock | null {
  const { control } = room.setup;
  const { clock } = room.status;
  if (!control) return null;
  if (clock && resultOf(position)) return stopClock(clock, now);

  const { game, state } = position;
  const turn: Turn = {
    seats: game.seats(state),
    running: awaitedPeople(position, sitters),
    inSetUp: game.inSetUp?.(viewOf(position, SPECTATOR)) ?? false,
  };
  // One who plays before the clock starts does not cut short the other's time to arrive.
  return clock ? pressClock(clock, turn, Math.max(now, clock.since)) : startClock(control, turn, now);
}
