import { CHANCE, type Seat } from '../../core/game.ts';
import {
  act,
  type Deed,
  type Entry,
  isChanceNext,
  legalBySeat,
  type Position,
  seatsToAct,
} from '../../core/position.ts';
import { must } from '../../core/result.ts';

const STEPS_BETWEEN_CHECKPOINTS = 100;

/** An action and the chance events after it, or the chance events that open a game. */
export interface Stretch {
  readonly position: Position;
  readonly entries: readonly Entry[];
  /** The client's id for the action. */
  readonly request?: string;
}

export function requestKey(seat: Seat | typeof CHANCE, request: string): string {
  return `${seat} ${request}`;
}

function verbOf(action: string): string {
  return action.split(' ', 1)[0];
}

function choiceOf(position: Position, seat: Seat): string {
  return String(legalBySeat(position, seat)[seat]?.sort());
}

/** A table's record in memory, with what must be known of it without reading it again. */
export class Log {
  position: Position;
  readonly entries: Entry[] = [];
  readonly #checkpoints: Position[];
  /** The step at which each of the clients' actions was played. */
  readonly #requests = new Map<string, number>();
  readonly #chanceVerbs = new Set<string>();
  /** For each awaited seat, the step since which it has faced its present choice. */
  #facingSince = new Map<Seat, number>();

  constructor(start: Position) {
    this.position = start;
    this.#checkpoints = [start];
  }

  append({ position, entries, request }: Stretch): void {
    const before = this.position;
    const [{ actor }] = entries;
    if (request !== undefined) this.#requests.set(requestKey(actor, request), before.step);
    for (const entry of entries) {
      this.entries.push(entry);
      if (entry.actor === CHANCE) this.#chanceVerbs.add(verbOf(entry.action));
    }

    const facingSince = (seat: Seat) => {
      const since = seat === actor ? undefined : this.#facingSince.get(seat);
      const unchanged = since !== undefined && choiceOf(before, seat) === choiceOf(position, seat);
      return unchanged ? since : position.step;
    };
    this.#facingSince = new Map(seatsToAct(position).map((seat) => [seat, facingSince(seat)]));

    const checkpoint = this.#checkpoints[this.#checkpoints.length - 1];
    if (position.step - checkpoint.step >= STEPS_BETWEEN_CHECKPOINTS) this.#checkpoints.push(position);
    this.position = position;
  }

  /** Catches up with stored deeds. */
  replay(deeds: readonly (Deed & { readonly request?: string })[]): void {
    let stretch: Stretch = { position: this.position, entries: [] };
    for (const { actor, action, request = stretch.request } of deeds) {
      const { position, entry } = must(act(stretch.position, actor, action));
      stretch = { position, entries: [...stretch.entries, entry], request };
      if (isChanceNext(position)) continue;
      this.append(stretch);
      stretch = { position, entries: [] };
    }
  }

  /** Whether a seat that last looked at `step` can be taken to know what it is answering. */
  isCurrentFor(seat: Seat, step: number): boolean {
    return step <= this.position.step && step >= (this.#facingSince.get(seat) ?? this.position.step);
  }

  stepOf(seat: Seat, request: string): number | undefined {
    return this.#requests.get(requestKey(seat, request));
  }

  /** Whether chance has acted in this way here. The rules refuse any other such action in their own words. */
  looksLikeChance(action: string): boolean {
    return action.startsWith(CHANCE) || this.#chanceVerbs.has(verbOf(action));
  }

  positionAt(step: number): Position {
    const checkpoint =
      this.#checkpoints.findLast((position) => position.step <= step) ?? this.#checkpoints[0];
    return this.entries
      .slice(checkpoint.step, step)
      .reduce((position, { actor, action }) => must(act(position, actor, action)).position, checkpoint);
  }
}
