import type { Seat } from '../core/game.ts';
import type { Presence } from './presence.ts';
import type { Room } from './table/room.ts';

export interface Watcher {
  readonly seat: Seat;
  show(room: Room): void;
}

/** The sockets that follow each table on this server. */
export class Audience {
  readonly #presence: Presence;
  readonly #watchers = new Map<string, Set<Watcher>>();

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  get tables(): Iterable<string> {
    return this.#watchers.keys();
  }

  watches = (table: string): boolean => this.#watchers.has(table);

  add(room: Room, watcher: Watcher): void {
    const watchers = this.#watchers.get(room.id) ?? new Set();
    this.#watchers.set(room.id, watchers.add(watcher));
    this.#announce(room, watchers);
  }

  remove(room: Room, watcher: Watcher): void {
    const watchers = this.#watchers.get(room.id);
    if (!watchers?.delete(watcher)) return;
    if (watchers.size === 0) this.#watchers.delete(room.id);
    this.#announce(room, watchers);
  }

  show(room: Room): void {
    for (const watcher of this.#watchers.get(room.id) ?? []) watcher.show(room);
  }

  #announce(room: Room, watchers: ReadonlySet<Watcher>): void {
    this.#presence.set(
      room.id,
      Array.from(watchers, ({ seat }) => seat),
    );
    this.show(room);
  }
}
