import type { Seat } from './game.ts';
import { act, type Entry, isChanceNext, type Position, playChance, tidyAction } from './position.ts';
import { accept, type Result } from './result.ts';
import type { Rng } from './rng.ts';

/**
 * A game between players, in the browser and on the server alike: chance follows each action by itself,
 * and a tie is offered before it is agreed. Tables never change, so a home can store a step before it
 * adopts it.
 */
export interface Table {
  readonly position: Position;
  /** The seats that would take a tie. Offers lapse when someone else plays on. */
  readonly offers: readonly Seat[];
}

/** The randomness for the chance event that is due in this position. */
export type Chance = (position: Position) => Rng;

export interface Progress {
  readonly table: Table;
  /** The new lines of the record. */
  readonly entries: readonly Entry[];
}

/** Plays every chance event that is due, as at the start of a game. */
export function settle(table: Table, chance: Chance): Progress {
  const entries: Entry[] = [];
  let { position } = table;
  while (isChanceNext(position)) {
    const played = playChance(position, chance(position));
    entries.push(played.entry);
    position = played.position;
  }
  return { table: { ...table, position }, entries };
}

/** A seat's action and the chance events that follow it. `agree` is only an offer until all have made it. */
export function submit(table: Table, seat: Seat, action: string, chance: Chance): Result<Progress> {
  const played = act(table.position, seat, action);
  if (!played.ok) return played;

  if (tidyAction(action) === 'agree') {
    const { game, state } = table.position;
    const offers = [...new Set([...table.offers, seat])];
    const unanimous = game.stillIn(state).every((other) => offers.includes(other));
    if (!unanimous) return accept({ table: { ...table, offers }, entries: [] });
  }

  const { position, entry } = played.value;
  const standing = table.offers.includes(seat) && !position.game.result(position.state);
  const after = settle({ position, offers: standing ? table.offers : [] }, chance);
  return accept({ table: after.table, entries: [entry, ...after.entries] });
}
