import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { newId } from '../domain/ids.ts';
import { type Database, type Statement, StorageError } from '../storage/database.ts';
import { sampleMove, storeBeat } from '../storage/heartbeat.ts';
import { encode } from './peer-messages.ts';

const BEAT = SECOND;
/** A quiet server spares its disk. A crash then gives the players up to this much extra time. */
const QUIET_BEAT = 15 * SECOND;
/** A beat can be this late before the gap counts as downtime. */
const SLACK = 2 * SECOND;
/** Added to each spell of downtime, for the players to reconnect in. */
const GRACE = 3 * SECOND;
/** A write that only ever fails by itself must not stop every clock for good. */
const RETRY_FOR = MINUTE;

/**
 * Service time: the time of day, less every spell in which actions could not be stored. Each server stores a
 * heartbeat, but only after a dry run of a move has passed, and a gap between beats is added to the downtime.
 * All of a table's deadlines are in service time, so an outage moves them all without touching any.
 */
export class ServiceClock {
  downtime = 0;
  readonly #database: Database;
  readonly #server = newId();
  readonly #sample: readonly Statement[];
  #beatAt = 0;
  /** The longest gap before the next beat that would not be downtime. */
  #allowedGap = BEAT + SLACK;
  /** When the outage was first seen. */
  #downSince: number | null = null;
  /** When it was last seen. Unless some server has beaten since, it is counted however short it was. */
  #downAt = 0;
  /** On a full disk the sample may fit where a real change did not, so that change is tried too. */
  #failed: { readonly statements: readonly Statement[]; readonly at: number } | null = null;
  #peerFailedAt = 0;
  #checkedAt = 0;
  #beating: Promise<void> | null = null;

  constructor(database: Database) {
    this.#database = database;
    this.#sample = sampleMove(database.queries);
  }

  /** The time since the last beat was downtime, unless another server has been up. */
  async start(): Promise<void> {
    if (!(await this.#database.channel?.hasListeners())) this.#noteDown();
    await this.beat();
  }

  /** Whether actions can be stored. It does not wait for a beat that a lock holds up. */
  async isHealthy(): Promise<boolean> {
    if (this.#downSince !== null) return false;
    const late = sleep(SLACK, null, { ref: false });
    return (await Promise.race([this.now().catch(() => null), late])) !== null;
  }

  /** Never answers from within a gap that has yet to be counted. */
  async now(): Promise<number> {
    if (this.#downSince !== null || Date.now() - this.#beatAt > SLACK) await this.beat();
    return Math.min(Date.now(), this.#beatAt + SLACK) - this.downtime;
  }

  /** Beats if it is time to. Its answer is only good for finding what may be due. */
  async tick(quiet: boolean): Promise<number> {
    const resting = quiet && this.#downSince === null;
    if (resting) this.#allowedGap = QUIET_BEAT + SLACK;
    if (this.#downSince !== null || Date.now() - this.#beatAt >= (resting ? QUIET_BEAT : BEAT))
      await this.beat();
    else if (resting && Date.now() - this.#checkedAt >= BEAT) await this.#check().catch(this.#noteOutage);
    return Date.now() - this.downtime;
  }

  beat(): Promise<void> {
    this.#beating ??= this.#store()
      .catch(this.#noteOutage)
      .finally(() => {
        this.#beating = null;
      });
    return this.#beating;
  }

  /** A table's change could not be stored. */
  noteFailure(statements: readonly Statement[], error: unknown): void {
    if (!(error instanceof StorageError && error.isOutage)) return;
    this.#noteDown();
    this.#failed = { statements, at: Date.now() };
  }

  /** The other servers' samples may pass, and their beats would hide the outage. */
  warnPeers(): void {
    const lasting = this.#failed && Date.now() - (this.#downSince ?? 0) > BEAT;
    if (lasting) void this.#database.channel?.send(encode({ type: 'outage', server: this.#server }));
  }

  hearWarning(server: string): void {
    if (server === this.#server) return;
    this.#noteDown();
    this.#peerFailedAt = Date.now();
  }

  #noteDown(): void {
    this.#downAt = Date.now();
    this.#downSince ??= this.#downAt;
  }

  #noteOutage = (error: unknown): never => {
    this.#noteDown();
    throw error;
  };

  async #check(): Promise<void> {
    const startedAt = Date.now();
    this.#checkedAt = startedAt;
    const failed = this.#failed;
    if (failed && startedAt - failed.at < RETRY_FOR) await this.#database.dryRun(failed.statements);
    if (failed === this.#failed) this.#failed = null;
    await this.#database.dryRun(this.#sample);
    // Asked last, since a warning may have come during the dry runs.
    if (startedAt - this.#peerFailedAt < BEAT) throw new StorageError('another server cannot store a move');
    if (Date.now() - startedAt > SLACK) this.#noteDown();
  }

  async #store(): Promise<void> {
    await this.#check();
    const [now, downSince] = [Date.now(), this.#downSince];
    const beat = { at: now, allowedGap: this.#allowedGap, downAt: downSince && this.#downAt, grace: GRACE };
    this.downtime = await storeBeat(this.#database, beat);
    this.#beatAt = now;
    this.#allowedGap = BEAT + SLACK;
    // A failure that came during this beat is still to be counted.
    if (downSince !== null) this.#downSince = this.#failed && now;
  }
}
