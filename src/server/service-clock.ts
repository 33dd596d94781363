import { sql } from 'kysely';
import { SECOND } from '../core/clock.ts';
import type { Database } from './storage/database.ts';

const BEAT = SECOND;
/** A quiet server spares its disk. A crash then gives the players up to this much extra time. */
const QUIET_BEAT = 15 * SECOND;
/** A beat can be this late before the gap counts as downtime. */
const SLACK = 2 * SECOND;
/** Added to each spell of downtime, for the players to reconnect in. */
const GRACE = 3 * SECOND;

/**
 * Service time: the time of day, less every spell in which no server could write to the database. Each server
 * stores a heartbeat, and a gap between beats is added to the downtime. All of a table's deadlines are in
 * service time, so a restart moves them all without touching any.
 */
export class ServiceClock {
  downtime = 0;
  readonly #database: Database;
  #beatAt = 0;
  /** The longest gap before the next beat that would not be downtime. None, after a start or a failure. */
  #allowedGap = 0;
  #beating: Promise<void> | null = null;

  constructor(database: Database) {
    this.#database = database;
  }

  get healthy(): boolean {
    return this.#allowedGap > 0;
  }

  /** Never answers from before a gap that has yet to be counted. */
  async now(): Promise<number> {
    if (!this.healthy || Date.now() - this.#beatAt > SLACK) await this.beat();
    return Date.now() - this.downtime;
  }

  /** Beats if it is time to. Its answer is only good for finding what may be due. */
  async tick(quiet: boolean): Promise<number> {
    if (quiet && this.healthy) this.#allowedGap = QUIET_BEAT + SLACK;
    const interval = quiet && this.healthy ? QUIET_BEAT : BEAT;
    if (Date.now() - this.#beatAt >= interval) await this.beat();
    return Date.now() - this.downtime;
  }

  beat(): Promise<void> {
    this.#beating ??= this.#store().finally(() => {
      this.#beating = null;
    });
    return this.#beating;
  }

  async #store(): Promise<void> {
    const { queries } = this.#database;
    const now = Date.now();
    const gap = sql`excluded.beat_at - service.beat_at`;
    const upsert = queries
      .insertInto('service')
      .values({ id: 1, beat_at: now, downtime: 0 })
      .onConflict((row) =>
        row
          .column('id')
          .doUpdateSet({
            beat_at: now,
            downtime: sql`service.downtime + case when ${gap} > ${this.#allowedGap} then ${gap} + ${GRACE} else 0 end`,
          })
          .where('service.beat_at', '<', now),
      );
    try {
      await this.#database.commit([{ query: upsert.compile() }]);
      const { downtime } = await queries.selectFrom('service').select('downtime').executeTakeFirstOrThrow();
      this.downtime = downtime;
      this.#beatAt = now;
      this.#allowedGap = BEAT + SLACK;
    } catch (error) {
      this.#allowedGap = 0;
      throw error;
    }
  }
}
