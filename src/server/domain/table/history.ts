import type { Actor } from '../../../core/game.ts';
import { type ActionLine, act, type Entry, type Played, type Position } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';

const CHECKPOINT_EVERY = 50;

/**
 * A game's past, for a server that holds thousands: its lines, a few of its positions, and only the newest
 * events. The rest is played out again from a checkpoint when someone asks for it.
 */
export class History {
  /** Two lists take half the room of one list of lines. */
  readonly #actors: Actor[] = [];
  readonly #actions: string[] = [];
  readonly #checkpoints: Position[];
  /** The last entries, and any before them that have been asked for since. */
  #newest: readonly Entry[] = [];

  constructor(start: Position) {
    this.#checkpoints = [start];
  }

  /** `position` is where the entries lead. */
  add(entries: readonly Entry[], position: Position): void {
    for (const { actor, action } of entries) {
      this.#actors.push(actor);
      this.#actions.push(action);
    }
    this.#newest = entries;
    if (position.step - this.#checkpointFor(position.step).step >= CHECKPOINT_EVERY)
      this.#checkpoints.push(position);
  }

  /** Spares a replay, when all of these last entries are likely to be asked for. */
  recall(entries: readonly Entry[]): void {
    if (entries.at(-1)?.step === this.#actions.length) this.#newest = entries;
  }

  lines(afterStep = 0, untilStep?: number): ActionLine[] {
    const actions = this.#actions.slice(afterStep, untilStep);
    return actions.map((action, index) => ({ actor: this.#actors[afterStep + index], action }));
  }

  lastActionOf(actor: Actor): string | undefined {
    return this.#actions[this.#actors.lastIndexOf(actor)];
  }

  entriesAfter(step: number): readonly Entry[] {
    const forgotten = this.#actions.length - this.#newest.length;
    if (step >= forgotten) return this.#newest.slice(step - forgotten);
    const earlier = Array.from(this.#replay(this.#checkpointFor(step), forgotten), ({ entry }) => entry);
    this.#newest = earlier.concat(this.#newest);
    return this.entriesAfter(step);
  }

  positionAt(step: number): Position {
    const checkpoint = this.#checkpointFor(step);
    return [...this.#replay(checkpoint, step)].at(-1)?.position ?? checkpoint;
  }

  #checkpointFor(step: number): Position {
    return this.#checkpoints.findLast((position) => position.step <= step) as Position;
  }

  *#replay(from: Position, untilStep: number): Generator<Played> {
    let position = from;
    for (const { actor, action } of this.lines(from.step, untilStep)) {
      const played = must(act(position, actor, action));
      position = played.position;
      yield played;
    }
  }
}
