import { CHANCE, type Seat } from '../../../core/game.ts';
import {
  type ActionLine,
  act,
  type Entry,
  isChanceNext,
  legalBySeat,
  type Position,
  seatsToAct,
} from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import { History } from './history.ts';

/** An action and the chance events after it, or the chance events that open a game. */
export interface LogBatch {
  /** Where they lead. */
  readonly position: Position;
  readonly entries: readonly Entry[];
  /** The client's id for the action. */
  readonly request?: string;
}

export function requestKey(seat: Seat | typeof CHANCE, request: string): string {
  return `${seat} ${request}`;
}

function verbOf(action: string): string {
  const space = action.indexOf(' ');
  return space < 0 ? action : action.slice(0, space);
}

function choiceOf(position: Position, seat: Seat): string {
  return String(legalBySeat(position, seat)[seat]?.sort());
}

/** A table's record in memory, with what must be known of it without reading it again. */
export class Log {
  position: Position;
  readonly history: History;
  /** The step at which each of the clients' actions was played. */
  readonly #requests = new Map<string, number>();
  readonly #chanceVerbs = new Set<string>();
  /** For each awaited seat, the step since which it has faced its present choice. */
  #facingSince = new Map<Seat, number>();

  constructor(start: Position) {
    this.position = start;
    this.history = new History(start);
  }

  append({ position, entries, request }: LogBatch): void {
    const before = this.position;
    const [{ actor }] = entries;
    if (request !== undefined) this.#requests.set(requestKey(actor, request), before.step);
    for (const entry of entries) if (entry.actor === CHANCE) this.#chanceVerbs.add(verbOf(entry.action));

    const facingSince = (seat: Seat) => {
      const since = seat === actor ? undefined : this.#facingSince.get(seat);
      const unchanged = since !== undefined && choiceOf(before, seat) === choiceOf(position, seat);
      return unchanged ? since : position.step;
    };
    this.#facingSince = new Map(seatsToAct(position).map((seat) => [seat, facingSince(seat)]));
    this.position = position;
    this.history.add(entries, position);
  }

  /** Catches up with stored actions. */
  replay(actionLines: readonly (ActionLine & { readonly request?: string })[]): void {
    let { position } = this;
    const { step } = position;
    const entries: Entry[] = [];
    let request: string | undefined;
    for (const actionLine of actionLines) {
      const played = must(act(position, actionLine.actor, actionLine.action));
      position = played.position;
      entries.push(played.entry);
      request = actionLine.request ?? request;
      if (isChanceNext(position)) continue;
      this.append({ position, entries: entries.slice(this.position.step - step), request });
      request = undefined;
    }
    this.history.recall(entries);
  }

  /** Whether a seat that last looked at `step` can be taken to know what it is answering. */
  isCurrentFor(seat: Seat, step: number): boolean {
    const current = this.position.step;
    return step <= current && step >= (this.#facingSince.get(seat) ?? current);
  }

  stepOf(seat: Seat, request: string): number | undefined {
    return this.#requests.get(requestKey(seat, request));
  }

  /** Whether chance has acted in this way here. The rules refuse any other such action in their own words. */
  looksLikeChance(action: string): boolean {
    return action.startsWith(CHANCE) || this.#chanceVerbs.has(verbOf(action));
  }
}
