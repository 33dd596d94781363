import type { Actor } from './game.ts';
import type { Entry } from './position.ts';
import { accept, type Result } from './result.ts';
import type { GameNode } from './tree.ts';

export const LONGEST_COMMENT = 2000;

/** The lines tried in one game, with comments. A node's first child carries its line on, and the others are variations. */
export class GameTree {
  readonly root: GameNode;
  readonly #children = new WeakMap<GameNode, readonly GameNode[]>();
  readonly #comments = new WeakMap<GameNode, string>();
  // A page asks these at every tap, and a game can have thousands of nodes. Adding a node spoils neither.
  #onMainLine: GameNode;
  #turnings = new WeakMap<GameNode, readonly GameNode[]>();

  /** The game up to `end` becomes the main line. */
  constructor(end: GameNode) {
    const nodes = end.path();
    this.root = nodes[0];
    this.#onMainLine = end;
    for (const node of nodes.slice(1)) this.add(node);
  }

  childrenOf(node: GameNode): readonly GameNode[] {
    return this.#children.get(node) ?? [];
  }

  /** Where the line through a node ends; that of the main line if none is given. */
  endOf(node?: GameNode): GameNode {
    let end = node ?? this.#onMainLine;
    for (let next = end; next; next = this.childrenOf(next)[0]) end = next;
    if (!node) this.#onMainLine = end;
    return end;
  }

  /** The first node of the innermost variation that holds this one. Undefined on the main line. */
  variationOf(node: GameNode): GameNode | undefined {
    return this.#turningsTo(node).at(-1);
  }

  /** The nodes on the way to this one that begin a variation. */
  #turningsTo(node: GameNode): readonly GameNode[] {
    const later: GameNode[] = [];
    let each = node;
    for (; each.parent && !this.#turnings.has(each); each = each.parent)
      if (this.childrenOf(each.parent)[0] !== each) later.unshift(each);
    const turnings = [...(this.#turnings.get(each) ?? []), ...later];
    this.#turnings.set(node, turnings);
    return turnings;
  }

  play(node: GameNode, actor: Actor, action: string): Result<GameNode> {
    const played = node.play(actor, action);
    return played.ok ? accept(this.add(played.value)) : played;
  }

  /** Takes a child of one of the tree's nodes. If its action has been tried there, the earlier node is returned. */
  add(node: GameNode): GameNode {
    const parent = node.parent as GameNode;
    const siblings = this.childrenOf(parent);
    const same = siblings.find(
      ({ entry }) => entry?.actor === node.entry?.actor && entry?.action === node.entry?.action,
    );
    if (!same) this.#children.set(parent, [...siblings, node]);
    return same ?? node;
  }

  /** Takes a node away, with all that follows it. */
  remove(node: GameNode): void {
    if (node.parent) this.#children.set(node.parent, this.#besides(node));
    this.#forgetLines();
  }

  /** Makes the way to a node the main line. */
  promote(node: GameNode): void {
    for (const each of node.path())
      if (each.parent) this.#children.set(each.parent, [each, ...this.#besides(each)]);
    this.#forgetLines();
  }

  #forgetLines(): void {
    this.#onMainLine = this.root;
    this.#turnings = new WeakMap();
  }

  #besides(node: GameNode): GameNode[] {
    return this.childrenOf(node.parent as GameNode).filter((sibling) => sibling !== node);
  }

  /** The same lines and comments from another start. Null if any action is refused there. */
  replayedFrom(root: GameNode): GameTree | null {
    const copy = new GameTree(root);
    const pairs = [[this.root, root]];
    for (const [old, node] of pairs) {
      copy.setComment(node, this.commentOn(old));
      for (const child of this.childrenOf(old)) {
        const { actor, action } = child.entry as Entry;
        const played = copy.play(node, actor, action);
        if (!played.ok) return null;
        pairs.push([child, played.value]);
      }
    }
    return copy;
  }

  commentOn(node: GameNode): string {
    return this.#comments.get(node) ?? '';
  }

  setComment(node: GameNode, comment: string): void {
    this.#comments.set(node, comment.slice(0, LONGEST_COMMENT));
  }

  /** Its step, then each turning off a line as the step and which child: `14.9-1`. */
  placeOf(node: GameNode): string {
    const turnings = this.#turningsTo(node).flatMap((each) => {
      const child = this.childrenOf(each.parent as GameNode).indexOf(each);
      return child > 0 ? `${each.step}-${child}` : [];
    });
    return [node.step, ...turnings].join('.');
  }

  /** The node at a place, or as near to it as the tree goes. */
  nodeAt(place: string): GameNode {
    const [step, ...turnings] = place.split('.');
    const childAt = new Map(turnings.map((turning) => turning.split('-').map(Number) as [number, number]));
    let node = this.root;
    while (node.step < Number(step)) {
      const next = this.childrenOf(node)[childAt.get(node.step + 1) ?? 0];
      if (!next) break;
      node = next;
    }
    return node;
  }
}
