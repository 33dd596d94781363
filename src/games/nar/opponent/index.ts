import type { Choice, LoadOpponent, Opponent, Thinking, Value, Verdict } from '../../../core/opponent.ts';
import { plainValue } from '../../../core/opponent.ts';
import type { Rng } from '../../../core/rng.ts';
import { nar, type View } from '../rules/index.ts';
import { type Candidate, Candidates, standardError } from './candidates.ts';
import { type Engine, loadEngine } from './engine.ts';
import { LEAST_WEIGHING_LEVEL, LEVELS, type Level } from './levels.ts';
import { DRAW, formatAction } from './notation.ts';
import { sampleSoftmax } from './odds.ts';
import { findPlans, nearBest } from './plans.ts';
import { legalActions, setRoot } from './root.ts';
import { playOutCandidates, valueFor } from './search.ts';

export const loadOpponent: LoadOpponent = async (_game, readAsset) =>
  new NarOpponent(await loadEngine(readAsset));

/** A tie is taken only when it is worth this much more than playing on, so not in an even game. */
const TIE_MARGIN = 0.05;

/** The engine is only working space: no answer depends on an earlier one. */
export class NarOpponent implements Opponent<View> {
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  choose(view: View, { level, style, rng }: Thinking): Verdict {
    const { engine } = this;
    const legal = this.imagine(view, rng);
    if (style === 'greedy') {
      const action = engine.greedyAction();
      return { action: formatAction(action), win: engine.greedyValue(action) };
    }
    const settings = settingsOf(level);
    const plans = findPlans(engine, engine.isDrawFirst() ? [DRAW] : legal, settings);
    if (settings.temperature > 0) {
      const { action, win } = sampleSoftmax(
        byAction(new Candidates(plans).ranking()),
        settings.temperature,
        rng,
      );
      return { action, win };
    }

    const candidates = new Candidates(nearBest(plans, settings.margin));
    const { playouts } = settings;
    if (playouts)
      playOutCandidates(engine, view, candidates, playouts, rng, () => candidates.sharedFirst !== undefined);
    const [{ firsts, win }] = candidates.ranking();
    return { action: formatAction(candidates.sharedFirst ?? firsts[0]), win };
  }

  weigh(view: View, { level, rng }: Thinking): Choice[] {
    const legal = this.imagine(view, rng);
    const settings = settingsOf(Math.max(level, LEAST_WEIGHING_LEVEL));
    const candidates = new Candidates(findPlans(this.engine, legal, settings));
    if (settings.playouts)
      playOutCandidates(
        this.engine,
        view,
        candidates,
        settings.playouts,
        rng,
        () => candidates.remaining.length === 1,
      );
    return byAction(candidates.ranking());
  }

  value(view: View, { rng }: Thinking): Value {
    return valueFor(this.engine, view, rng);
  }

  acceptsTie(view: View, thinking: Thinking): boolean {
    if (view.result || view.players[view.seat - 1]?.status !== 'in') return true;
    const share = 1 / view.players.filter(({ status }) => status === 'in').length;
    return this.value(view, thinking).win < share - TIE_MARGIN;
  }

  /** Gives the engine any state that fits the view, and returns the legal actions. */
  private imagine(view: View, rng: Rng): number[] {
    if (nar.actions(view).length === 0) throw new Error(`Seat ${view.seat} has nothing to decide now.`);
    setRoot(this.engine, nar.imagine(view, rng));
    return legalActions(this.engine);
  }
}

function settingsOf(level: number): Level {
  const settings = LEVELS[level - 1];
  if (!settings) throw new RangeError(`The NAR opponent has levels 1 to ${LEVELS.length}, not ${level}.`);
  return settings;
}

/** An action is worth the best plan that can start with it. */
function byAction(ranking: readonly Candidate[]): Choice[] {
  const choices = new Map<number, Choice>();
  for (const { firsts, win, results } of ranking) {
    const value = plainValue(win, results.length > 0 ? standardError(results) : undefined);
    for (const action of firsts) {
      if (!choices.has(action)) choices.set(action, { action: formatAction(action), ...value });
    }
  }
  return [...choices.values()];
}
