import { messageOf } from '../../core/errors.ts';
import { hashText } from '../../core/fairness/derive.ts';
import { writeGame } from '../../core/record/write.ts';
import type { GameNode } from '../../core/tree.ts';
import { type Finding, findingFor } from '../../study/review.ts';
import { Store } from '../browser/Store.ts';
import { OpponentWorker } from '../computer/OpponentWorker.ts';
import { tabCache } from './cache.ts';

/** The page is redrawn no more often than this while findings pour in. */
const PUBLISH_EVERY_MS = 300;

interface Progress {
  /** By game, then by step, as far as each has been judged without a gap. */
  readonly findings: readonly (readonly Finding[])[];
  readonly level: number;
  /** The reader has stopped it, or it has failed, so it waits to be asked. */
  readonly paused: boolean;
  readonly problem?: string;
}

/** `games` are hashes of the main lines that the findings are about. */
const cache = tabCache<Progress & { games: string[] }>('review-findings-3');
const hashOf = (end: GameNode) => hashText(writeGame(end));

/** Judges the main lines of a game or a match, with a worker on each core. It goes on from where it was stopped. */
export class ReviewRunner extends Store<Progress> {
  readonly #id: string;
  readonly #workers: readonly OpponentWorker[];
  #ends: readonly GameNode[] = [];
  /** By the node that the judged action led to, so a change of line costs only what is new. */
  #found = new WeakMap<GameNode, Finding>();
  #run = 0;

  constructor(id: string, ends: readonly GameNode[], level: number) {
    const kept = cache.get(id);
    super({ findings: [], level: kept?.level ?? level, paused: kept?.paused ?? false });
    this.#id = id;
    this.#ends = ends;
    const { game } = ends[0].position;
    this.#workers = Array.from({ length: navigator.hardwareConcurrency }, () => new OpponentWorker(game.id));
    for (const [index, end] of ends.entries()) {
      if (kept?.games[index] !== hashOf(end)) continue;
      const nodes = end.path();
      for (const finding of kept.findings[index]) this.#found.set(nodes[finding.step + 1], finding);
    }
    this.#publish();
  }

  /** By step, as far as the line has been judged without a gap. */
  findingsOn(end: GameNode): Finding[] {
    const nodes = end.path().slice(1);
    const gap = nodes.findIndex((node) => !this.#found.has(node));
    return nodes.slice(0, gap < 0 ? undefined : gap).map((node) => this.#found.get(node) as Finding);
  }

  /** Returns how to leave it. */
  open(): () => void {
    const keep = () => this.#keep();
    window.addEventListener('pagehide', keep);
    return () => {
      window.removeEventListener('pagehide', keep);
      this.#stop();
    };
  }

  /** Takes up these main lines, unless it is paused. */
  review(ends: readonly GameNode[]): void {
    this.#ends = ends;
    if (this.get().paused) this.#publish();
    else this.start();
  }

  async start(level = this.get().level): Promise<void> {
    const run = ++this.#run;
    if (level !== this.get().level) this.#found = new WeakMap();
    const found = this.#found;
    this.#publish({ level, paused: false, problem: undefined });
    // The last game is the one that opens, so it goes first.
    const nodes = this.#ends.toReversed().flatMap((end) => end.path().slice(1));
    const due = nodes.filter((node) => !found.has(node)).reverse();
    let published = performance.now();

    const work = async (worker: OpponentWorker) => {
      for (let node = due.pop(); node && run === this.#run; node = due.pop()) {
        found.set(node, await findingFor(worker, node, { level }));
        if (performance.now() - published < PUBLISH_EVERY_MS) continue;
        published = performance.now();
        this.#publish();
      }
    };
    const problem = await Promise.all(this.#workers.map(work)).then(() => undefined, messageOf);
    if (run !== this.#run) return;
    this.#publish({ problem, paused: problem !== undefined });
    // One worker stays for the next action that is added, unless it has failed.
    this.#stop(problem ? 0 : 1);
  }

  pause(): void {
    this.#publish({ paused: true });
    this.#stop();
  }

  #stop(workersKept = 0): void {
    this.#run++;
    for (const worker of this.#workers.slice(workersKept)) worker.stop();
    this.#keep();
  }

  #keep(): void {
    cache.set(this.#id, { ...this.get(), games: this.#ends.map(hashOf) });
  }

  #publish(change: Partial<Progress> = {}): void {
    this.update({ ...change, findings: this.#ends.map((end) => this.findingsOn(end)) });
  }
}
