import { useEffect, useState } from 'react';
import { STRONGEST_LEVEL, USUAL_LEVEL } from '../../core/computer.ts';
import { messageOf } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { turned } from '../../core/opponent.ts';
import { seatsToAct, viewOf } from '../../core/position.ts';
import { must } from '../../core/result.ts';
import type { GameNode } from '../../core/tree.ts';
import { afterPaint } from '../../kit/afterPaint.ts';
import { type Analysis, analyse, whyNotAnalysable } from '../../study/analysis.ts';
import { isJudged } from '../../study/review.ts';
import { OpponentWorker } from '../computer/OpponentWorker.ts';

/** Someone who is stepping through a game does not stay this long, and so starts no deep search. */
const DEEPEN_AFTER_MS = 300;

export interface LiveAnalysis extends Analysis {
  /** Where a double is being answered: the analysis of the decision to double. */
  readonly doubler?: Analysis;
}

/** Each half of a cube decision is shown with the other half's analysis. */
async function withOtherHalf(worker: OpponentWorker, node: GameNode, here: Analysis): Promise<LiveAnalysis> {
  const find = ({ choices }: Analysis, wanted: string) => choices.find(({ action }) => action === wanted);
  const at = ({ position }: GameNode) =>
    analyse(worker, position, seatsToAct(position)[0], { level: here.level });
  function withAnswer(doubler: Analysis, answer: Analysis): Analysis {
    const take = find(answer, 'take');
    return { ...doubler, taken: take && turned(take) };
  }
  if (find(here, 'double')) return withAnswer(here, await at(must(node.play(here.seat, 'double'))));
  if (find(here, 'take') && node.parent) return { ...here, doubler: withAnswer(await at(node.parent), here) };
  return here;
}

type Shown = { readonly analysis?: LiveAnalysis; readonly problem?: string };

/** A quick worker that is always ready, and a deep one that is ended when the reader moves on. */
class Analyser {
  readonly #quick: OpponentWorker;
  readonly #deep: OpponentWorker;
  readonly #known = new WeakMap<GameNode, Record<Seat, LiveAnalysis>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: string) {
    this.#quick = new OpponentWorker(game);
    this.#deep = new OpponentWorker(game);
  }

  known(node: GameNode, seat: Seat): LiveAnalysis | undefined {
    return this.#known.get(node)?.[seat];
  }

  /** Yields each level that is not yet known. */
  async *deepen(node: GameNode, seat: Seat, also: string | undefined, deepest: number, signal: AbortSignal) {
    const at = (worker: OpponentWorker, level: number) => this.#analyse(worker, node, seat, level, also);
    if (!this.known(node, seat)) {
      // Positions that were left while they waited their turn are skipped.
      const answer = this.#queue.then(() => (signal.aborted ? undefined : at(this.#quick, USUAL_LEVEL)));
      this.#queue = answer.catch(() => this.#quick.stop());
      yield await answer;
    }
    await new Promise((resolve) => setTimeout(resolve, DEEPEN_AFTER_MS));
    const stop = () => this.#deep.stop();
    for (let level = (this.known(node, seat)?.level ?? 0) + 1; level <= deepest && !signal.aborted; level++) {
      signal.addEventListener('abort', stop);
      yield await at(this.#deep, level).finally(() => signal.removeEventListener('abort', stop));
    }
  }

  async #analyse(worker: OpponentWorker, node: GameNode, seat: Seat, level: number, also?: string) {
    const analysis = await withOtherHalf(
      worker,
      node,
      await analyse(worker, node.position, seat, { level, also }),
    );
    this.#known.set(node, { ...this.#known.get(node), [seat]: analysis });
  }

  stop(): void {
    this.#quick.stop();
    this.#deep.stop();
    this.#queue = Promise.resolve();
  }
}

/** A position from one seat's view: at once, and then level by level. What was played `next` is among the choices. */
export function useAnalysis(node: GameNode, seat: Seat, next: GameNode | undefined, deepens: boolean): Shown {
  const { position } = node;
  const [analyser] = useState(() => new Analyser(position.game.id));
  useEffect(() => () => analyser.stop(), [analyser]);
  const [news, setNews] = useState<{ node: GameNode; problem?: string }>();
  const played = next?.entry?.actor === seat ? next.entry.action : undefined;

  useEffect(() => {
    const { position } = node;
    if (whyNotAnalysable(position, seat)) return;
    const also = played && isJudged(position.game, viewOf(position, seat), played) ? played : undefined;
    const left = new AbortController();
    async function show() {
      const deepest = deepens ? STRONGEST_LEVEL : USUAL_LEVEL;
      for await (const _ of analyser.deepen(node, seat, also, deepest, left.signal)) setNews({ node });
    }
    // A worker that started at once would take a core from the picture of the move.
    const callOff = afterPaint(() => show().catch((error) => setNews({ node, problem: messageOf(error) })));
    return () => {
      callOff();
      left.abort();
    };
  }, [analyser, node, seat, played, deepens]);

  return { analysis: analyser.known(node, seat), problem: news?.node === node ? news.problem : undefined };
}
