import type { Seat } from '../../core/game.ts';
import { type ActionLine, isChanceNext, resultOf } from '../../core/position.ts';
import type { Refusal } from '../../core/result.ts';
import { systemRng } from '../../core/rng.ts';
import type { GameNode } from '../../core/tree.ts';
import type { GameTree } from '../../core/variations.ts';
import { afterPaint } from '../../kit/afterPaint.ts';
import { onItemsChangeElsewhere, readItem, removeItem, type StorageProblem } from '../../kit/storage.ts';
import { enter, playTurn } from '../../study/scoreSheet.ts';
import { Store } from '../browser/Store.ts';
import {
  ANALYSIS_PREFIX,
  type AnalysedGame,
  type Entering,
  findAnalysis,
  keepAnalysis,
  readAnalysis,
} from '../saves/analyses.ts';
import { openLink } from '../saves/link.ts';
import { tabCache } from './cache.ts';
import { openingSeat } from './game.ts';
import { carryScore, gameAfter } from './match.ts';

/** How the reader is looking at the game. `practised` counts among the seat's slips. */
interface Viewpoint {
  readonly seat: Seat;
  /** In a game with secrets, the view passes to whoever acts. */
  readonly follows: boolean;
  readonly allOpen?: boolean;
  readonly practised?: number | null;
}

export interface AnalysisState extends Viewpoint {
  /** Trees change in place, so every edit makes this a new array. */
  readonly games: readonly AnalysedGame[];
  readonly index: number;
  readonly node: GameNode;
  readonly entering: Entering;
  readonly storageProblem?: StorageProblem | null;
}

/** The link that an analysis was opened from, and the seat that it asks for. */
export interface Link {
  readonly packed: string;
  readonly seat: Seat;
}

const cursors = tabCache<Viewpoint & { place: string }>('analysis-places-1');

/** A place is the game's number, then a place in its tree. With none, it is the end of the last game. */
function locate(games: readonly AnalysedGame[], place = '') {
  const [number, ...inTree] = place.split('.');
  const index = games[Number(number) - 1] ? Number(number) - 1 : games.length - 1;
  const { tree } = games[index];
  return { index, node: inTree.length > 0 ? tree.nodeAt(inTree.join('.')) : tree.endOf() };
}

/** An open analysis. Every edit is kept in the browser, and the reader's place in the tab. */
export class AnalysisStore extends Store<AnalysisState> {
  readonly id: string;
  readonly link?: Link;
  /** Set while an edit waits to be painted before it is stored. */
  #stopWaiting: (() => void) | null = null;

  /** With no link, the view follows the turn. */
  constructor(id: string, games: readonly AnalysedGame[], entering: Entering, link?: Link) {
    const opening = { seat: openingSeat(games[games.length - 1].players, link?.seat ?? 1), follows: !link };
    const { place, ...viewpoint } = cursors.get(id) ?? { ...opening, place: undefined };
    super({ games, entering, ...viewpoint, ...locate(games, place) });
    this.id = id;
    this.link = link;
  }

  /** Adopts what another tab keeps, so that neither overwrites the other. Returns how to stop. */
  open(): () => void {
    const stopListening = onItemsChangeElsewhere(ANALYSIS_PREFIX + this.id, async () => {
      const kept = findAnalysis(this.id);
      const { games } = await readAnalysis(kept?.text ?? '');
      if (kept && games.length > 0)
        this.update({ games, entering: kept.entering, ...locate(games, this.place) });
    });
    window.addEventListener('pagehide', this.#storeEdit);
    return () => {
      stopListening();
      window.removeEventListener('pagehide', this.#storeEdit);
      this.#storeEdit();
    };
  }

  get tree(): GameTree {
    const { games, index } = this.get();
    return games[index].tree;
  }

  get place(): string {
    const { index, node } = this.get();
    return `${index + 1}.${this.tree.placeOf(node)}`;
  }

  look(change: Partial<AnalysisState>): void {
    this.update(change);
    const { seat, follows, allOpen, practised } = this.get();
    cursors.set(this.id, { seat, follows, allOpen, practised, place: this.place });
  }

  readonly goTo = (node: GameNode): void => this.look({ node });

  goToPlace(place: string, seat = this.get().seat): void {
    this.look({ ...locate(this.get().games, place), seat });
  }

  /** Returns why not, if an action was refused. */
  play(...actionLines: ActionLine[]): Refusal | null {
    const { games, index, node, entering } = this.get();
    if (!entering) {
      const played = playTurn(this.tree, node, actionLines);
      if (!played.ok) return played.refusal;
      this.#edit({ node: played.value });
      return null;
    }
    const entered = enter(this.tree, { node, waiting: entering.waiting }, actionLines);
    if (!entered.ok) return entered.refusal;
    const { node: end, waiting } = entered.value;
    this.#edit({ games: carryScore(games, index), node: end, entering: { waiting } });
    return null;
  }

  /** Chance acts at random: for one throw, or for all of a deal. */
  drawChance(): void {
    let { node } = this.get();
    while (isChanceNext(node.position)) node = this.tree.add(node.playChance(systemRng()));
    this.#edit({ node });
  }

  comment(text: string): void {
    this.tree.setComment(this.get().node, text);
    this.#edit({});
  }

  promote(): void {
    this.tree.promote(this.get().node);
    this.#edit({});
  }

  /** Deletes the last action, and all that follows it. */
  prune(): void {
    const { node } = this.get();
    this.tree.remove(node);
    this.#edit({ node: node.parent ?? node });
  }

  setEntering(entering: Entering): void {
    this.#edit({ entering });
  }

  /** Goes to the start of the next game, which is added if the match goes on past the last. */
  nextGame(): void {
    const { games, index } = this.get();
    const added = !games[index + 1] && gameAfter(games[index]);
    if (added) this.#edit({ games: [...games, added], entering: { waiting: [] } });
    this.goToPlace(`${index + 2}.0`);
  }

  /** Whether the last game is over, and its match with it. */
  get isEnteredWhole(): boolean {
    const last = this.get().games.at(-1) as AnalysedGame;
    return resultOf(last.tree.endOf().position) !== null && !gameAfter(last);
  }

  get differsFromLink(): boolean {
    return this.link !== undefined && readItem(ANALYSIS_PREFIX + this.id) !== null;
  }

  async discardChanges(): Promise<void> {
    const { games } = await openLink((this.link as Link).packed);
    this.#storeEdit();
    removeItem(ANALYSIS_PREFIX + this.id);
    this.look({ games, entering: null, ...locate(games, this.place) });
  }

  /** Writing out a long game waits until the edit is on the screen. */
  #edit(change: Partial<AnalysisState>): void {
    this.#stopWaiting ??= afterPaint(this.#storeEdit);
    this.look({ ...change, games: [...(change.games ?? this.get().games)] });
  }

  readonly #storeEdit = (): void => {
    if (!this.#stopWaiting) return;
    this.#stopWaiting();
    this.#stopWaiting = null;
    const { games, entering } = this.get();
    this.update({ storageProblem: keepAnalysis(this.id, games, entering) });
  };
}
