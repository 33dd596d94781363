import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { SECOND } from '../../core/clock.ts';
import { refusal } from '../domain/errors.ts';
import { isId } from '../domain/ids.ts';
import { expiry } from '../domain/table/deadlines.ts';
import type { Change, LiveTable, NewTable, Snapshot } from '../domain/table/live-table.ts';
import { type Database, MOST_ATTEMPTS, type Statement } from '../storage/database.ts';
import { readTable, storingChange, type Write } from '../storage/tables.ts';
import { report } from './log.ts';
import { encode } from './peer-messages.ts';
import { scoreGame } from './scoring.ts';
import type { ServiceClock } from './service-clock.ts';
import type { Subscribers } from './subscribers.ts';

interface Entry {
  table: LiveTable | null;
  /** Settles when all the work asked of this table so far has. */
  queue: Promise<unknown>;
  pending: number;
  usedAt: number;
  /** The stored table may be ahead of this copy. */
  outdated?: boolean;
  /** Its names or chat may have changed too. */
  rewritten?: boolean;
}

const FINISHED_KEPT = SECOND / 2;

/**
 * The tables in this server's memory. Work on each is done in turn, and nothing is shown until it is stored.
 * A table is `touched` when this server changes or loads it, and so answers for its computer seats.
 */
export class TableRegistry extends EventEmitter<{ touched: [table: LiveTable] }> {
  /** What this server has stored since it started. */
  readonly stored = { plays: 0, results: 0 };
  readonly #database: Database;
  readonly #clock: ServiceClock;
  readonly #subscribers: Subscribers;
  readonly #entries = new Map<string, Entry>();
  #batch: Promise<void> | null = null;

  constructor(database: Database, clock: ServiceClock, subscribers: Subscribers) {
    super();
    this.#database = database;
    this.#clock = clock;
    this.#subscribers = subscribers;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** The table, if it is in memory, however old. */
  peek(id: string): LiveTable | null {
    return this.#entries.get(id)?.table ?? null;
  }

  read(id: string): Promise<LiveTable> {
    return this.#inTurn(id, (entry) => this.#current(id, entry));
  }

  /**
   * Resolves once the change is on disk. A deadline that has passed is dealt with first. `decide` may throw a
   * refusal, and runs again if another server gets in first.
   */
  change(id: string, decide: (table: LiveTable, now: number) => Write | null): Promise<LiveTable> {
    return this.#inTurn(id, async (entry) => {
      await this.#nextBatch();
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const table = await this.#current(id, entry);
        let now = await this.#clock.now();
        if (expiry(table, now)) {
          // An outage may have begun since the last beat, and kept out a move that was made in time.
          await this.#clock.beat();
          now = await this.#clock.now();
        }
        const expired = expiry(table, now);
        const change = expired ?? decide(table, now);
        if (!change || ((await this.#store(table, change, now)) && !expired)) return table;
      }
      throw new Error(`Table ${id} could not be changed in ${MOST_ATTEMPTS} attempts.`);
    });
  }

  /** Stores a new table, and whatever must `also` be stored with it. Null if one of those statements lost a race. */
  async open(plan: (now: number) => NewTable, also: (id: string) => Statement[]): Promise<LiveTable | null> {
    const now = await this.#clock.now();
    const { table, change } = plan(now);
    const write = { ...change, also: also(table.id) };
    return this.#inTurn(table.id, async () => ((await this.#store(table, write, now)) ? table : null));
  }

  /** Another server has stored this revision of a table. */
  outdate(id: string, revision: number): void {
    const entry = this.#entries.get(id);
    if (!entry || revision <= (entry.table?.revision ?? 0)) return;
    // If this read fails, or a subscriber is only now arriving, `catchUp` goes by the mark.
    entry.outdated = true;
    if (this.#subscribers.watches(id)) this.read(id).catch(report);
  }

  /** A player, or with null anyone, may have changed their name or erased their chat. */
  outdatePlayer(player: string | null): void {
    for (const [id, entry] of this.#entries) {
      // Work in hand may be loading the table, or seating that very player.
      if (player !== null && entry.pending === 0 && !entry.table?.seatOf(player)) continue;
      entry.rewritten = true;
      this.outdate(id, Number.POSITIVE_INFINITY);
    }
  }

  /** Reads again each outdated table that someone is waiting to hear about. */
  catchUp(): void {
    for (const [id, { outdated, pending }] of this.#entries)
      if (outdated && pending === 0 && this.#subscribers.watches(id)) this.read(id).catch(report);
  }

  /** A finished game is seldom asked for again, so it is not kept long. */
  evict(idleFor: number): void {
    const now = Date.now();
    for (const [id, entry] of this.#entries) {
      if (entry.pending > 0 || this.#subscribers.watches(id)) entry.usedAt = now;
      else if (now - entry.usedAt >= (entry.table?.result ? FINISHED_KEPT : idleFor))
        this.#entries.delete(id);
    }
  }

  /** Resolves when all the work asked for so far is done. */
  async drain(): Promise<void> {
    await Promise.all([...this.#entries.values()].map(({ queue }) => queue));
  }

  /**
   * Resolves once every socket that is ready has been read. Changes that are worked out together, with no
   * system call between them, find their code in the processor's cache.
   */
  #nextBatch(): Promise<void> {
    this.#batch ??= setImmediate().then(() => {
      this.#batch = null;
    });
    return this.#batch;
  }

  #entryFor(id: string): Entry {
    const entry = this.#entries.get(id) ?? { table: null, queue: Promise.resolve(), pending: 0, usedAt: 0 };
    this.#entries.set(id, entry);
    entry.usedAt = Date.now();
    return entry;
  }

  #inTurn<T>(id: string, work: (entry: Entry) => Promise<T>): Promise<T> {
    if (!isId(id)) return Promise.reject(refusal(404, 'no-such-table'));
    const entry = this.#entryFor(id);
    entry.pending++;
    const done = entry.queue.then(() => work(entry));
    const leave = () => --entry.pending === 0 && !entry.table && this.#entries.delete(id);
    entry.queue = done.then(leave, leave);
    return done;
  }

  /** With other servers about, their messages may still be on the way, so the database is always asked. */
  async #current(id: string, entry: Entry): Promise<LiveTable> {
    const { table: known, outdated, rewritten } = entry;
    if (known && !outdated && !this.#database.channel) return known;

    const revision = known?.revision;
    Object.assign(entry, { outdated: false, rewritten: false });
    const table = await readTable(this.#database, id, known, rewritten).catch((error) => {
      Object.assign(entry, { outdated: true, rewritten: rewritten || entry.rewritten });
      throw error;
    });
    if (!table) throw refusal(404, 'no-such-table');
    entry.table = table;
    if (rewritten || table.revision !== revision) this.#subscribers.show(id);
    if (!known) this.emit('touched', table);
    return table;
  }

  async #store(table: LiveTable, decided: Write, now: number): Promise<boolean> {
    const { queries, channel } = this.#database;
    const unscored = table.after(decided);
    const ends = unscored.result && !table.result;
    const scored = ends ? await scoreGame(queries, table, decided, now) : null;
    const change = scored?.change ?? decided;
    const after = scored ? table.after(change) : unscored;
    const statements = storingChange(queries, table, change, now, after);
    if (scored) statements.push(...scored.scoring);
    const revision = table.revision + 1;
    if (channel) statements.push(channel.sending(encode({ type: 'table', table: table.id, revision })));
    const stored = await this.#database.commit(statements).catch((error) => {
      this.#clock.noteFailure(statements, error);
      // A commit that fails may yet have been stored.
      this.#entryFor(table.id).outdated = true;
      throw error;
    });
    if (stored) this.#apply(table, change, after);
    else this.#entryFor(table.id).outdated = true;
    if (stored && change.played) this.stored.plays++;
    if (stored && ends) this.stored.results++;
    if (stored && change.vacated) await this.#database.purge();
    return stored;
  }

  #apply(table: LiveTable, change: Change, after?: Snapshot): void {
    const { follows } = change;
    table.apply(change, after);
    // Another server may have told someone of a following table, who has asked for it here already.
    if (follows && !this.#entries.has(follows.table.id)) this.#apply(follows.table, follows.change);
    this.#entryFor(table.id).table = table;
    this.#subscribers.show(table.id);
    this.emit('touched', table);
  }
}
