import type { AnyGame, Seat } from '../../core/game.ts';
import { type Entry, eventsFor, type Seen } from '../../core/position.ts';

/** Each seat's events for a game held in this browser. Only new entries are worked out, and old events keep their identity. */
export class SeenLog {
  readonly #game: AnyGame;
  readonly #bySeat = new Map<Seat, { entries: readonly Entry[]; events: readonly Seen[] }>();

  constructor(game: AnyGame) {
    this.#game = game;
  }

  of(entries: readonly Entry[], seat: Seat): readonly Seen[] {
    const known = this.#bySeat.get(seat) ?? { entries: [], events: [] };
    if (known.entries === entries) return known.events;
    let shared = Math.min(known.entries.length, entries.length);
    while (shared > 0 && known.entries[shared - 1] !== entries[shared - 1]) shared--;
    const events = eventsUpTo(known.events, shared).concat(
      eventsFor(this.#game, entries.slice(shared), seat),
    );
    this.#bySeat.set(seat, { entries, events });
    return events;
  }
}

export function eventsUpTo(events: readonly Seen[], step: number): readonly Seen[] {
  const end = events.findLastIndex((event) => event.step <= step) + 1;
  return end === events.length ? events : events.slice(0, end);
}

export function eventsAfter(events: readonly Seen[], step: number): readonly Seen[] {
  return events.slice(events.findLastIndex((event) => event.step <= step) + 1);
}
