import type { Actor } from './game.ts';
import { act, type Entry, type Played, type Position, playChance, resultOf } from './position.ts';
import { accept, must, type Result } from './result.ts';
import type { Rng } from './rng.ts';

/** Of a long game's positions, only the latest few and these checkpoints stay in memory. */
const LATEST_KEPT = 3;
const CHECKPOINT_EVERY = 100;

/**
 * A position with the way that led to it. A game is the path from the root to a node, and playing another
 * action from an earlier node makes a variation. Nodes never change, and they hold every secret.
 */
export class GameNode {
  readonly parent: GameNode | null;
  /** The action that led here. Null at the root. */
  readonly entry: Entry | null;
  readonly step: number;
  #position: Position | null;

  private constructor(parent: GameNode | null, entry: Entry | null, position: Position) {
    this.parent = parent;
    this.entry = entry;
    this.step = position.step;
    this.#position = position;
  }

  static root(start: Position): GameNode {
    return new GameNode(null, null, start);
  }

  /** One that was let go is played out again from its checkpoint. */
  get position(): Position {
    if (!this.#position) {
      const { actor, action } = this.entry as Entry;
      this.#position = must(act((this.parent as GameNode).position, actor, action)).position;
    }
    return this.#position;
  }

  play(actor: Actor, action: string): Result<GameNode> {
    const played = act(this.position, actor, action);
    return played.ok ? accept(this.child(played.value)) : played;
  }

  playChance(rng: Rng): GameNode {
    return this.child(playChance(this.position, rng));
  }

  /** For an action that has already been played from this node's position. */
  child({ position, entry }: Played): GameNode {
    const old = this.at(position.step - LATEST_KEPT);
    if (old.parent && old.step % CHECKPOINT_EVERY !== 0) old.#position = null;
    return new GameNode(this, entry, position);
  }

  /** This game as it stood at an earlier step. */
  at(step: number): GameNode {
    let node: GameNode = this;
    while (node.parent && node.step > step) node = node.parent;
    return node;
  }

  /** The nodes from the root to this one, by step. */
  path(): GameNode[] {
    const nodes: GameNode[] = [];
    for (let node: GameNode | null = this; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The lines of the record that follow a step; all of them, if none is given. */
  entries(after = 0): Entry[] {
    const entries: Entry[] = [];
    for (let node: GameNode | null = this; node?.entry && node.step > after; node = node.parent) {
      entries.push(node.entry);
    }
    return entries.reverse();
  }

  /** The latest entry that passes the test. */
  findLast(test: (entry: Entry) => boolean): Entry | undefined {
    for (let node: GameNode | null = this; node?.entry; node = node.parent) {
      if (test(node.entry)) return node.entry;
    }
    return undefined;
  }
}

/** By seat: 1 for a win, and an equal share of a tie among those still in. Null until the game is over. */
export function scores({ position }: { readonly position: Position }): number[] | null {
  const { game, state } = position;
  const outcome = resultOf(position);
  if (!outcome) return null;
  const seats = Array.from({ length: game.seats(state) }, (_, index) => index + 1);
  const stillIn = outcome.winner === null ? game.stillIn(state) : [outcome.winner];
  const sharers = stillIn.length > 0 ? stillIn : seats;
  return seats.map((seat) => (sharers.includes(seat) ? 1 / sharers.length : 0));
}
