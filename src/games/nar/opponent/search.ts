import { CHANCE } from '../../../core/game.ts';
import { plainValue, type Value } from '../../../core/opponent.ts';
import { must } from '../../../core/result.ts';
import type { Rng } from '../../../core/rng.ts';
import { nar, type State, type View } from '../rules/index.ts';
import { type Candidates, mean, standardError } from './candidates.ts';
import type { Engine } from './engine.ts';
import type { Playouts } from './levels.ts';
import { beginDeals, setRoot } from './root.ts';

const SEEDS = 2 ** 30;
/** How many deals every plan gets before any can drop out. */
const FIRST_DEALS = 8;
/** How many times more deals there are at each elimination than at the last. */
const DEALS_GROWTH = 1.3;
/** How much of a playout's result comes from what follows a round, and not from the value at its end. */
const LAMBDA = 0.8;
const VALUE_DEALS = 48;

/** Plays the candidates out from the engine's root, deal after deal, until `isDecided` or the work is spent. */
export function playOutCandidates(
  engine: Engine,
  view: View,
  candidates: Candidates,
  { work, rounds, tolerance }: Playouts,
  rng: Rng,
  isDecided: () => boolean,
): void {
  if (isDecided()) return;
  const start = engine.work();
  const seed = rng.int(SEEDS);
  beginDeals(engine, view, rng.int(SEEDS));
  for (let deals = 1, nextElimination = FIRST_DEALS; (engine.work() - start) >>> 0 < work; deals++) {
    engine.nextDeal();
    for (const { actions, results } of candidates.remaining) {
      engine.beginLine();
      for (const action of actions) engine.follow(action);
      results.push(engine.finishLine(view.seat - 1, rounds, LAMBDA, seed, deals - 1));
    }
    if (deals < nextElimination) continue;
    candidates.eliminate(tolerance);
    if (isDecided()) return;
    nextElimination = deals * DEALS_GROWTH;
  }
}

/** How a game stands for a seat, whoever is to act. The seat must be in a game that goes on. */
export function valueFor(engine: Engine, view: View, rng: Rng): Value {
  const seed = rng.int(SEEDS);
  const results = Array.from({ length: VALUE_DEALS }, (_, deal) => {
    setRoot(engine, imagineAfterChance(view, rng));
    engine.beginLine();
    return engine.finishLine(view.seat - 1, 0, LAMBDA, seed, deal);
  });
  return plainValue(mean(results), standardError(results));
}

/** Chance may be next when a tie is offered, and the engine starts from a seat's decision. */
function imagineAfterChance(view: View, rng: Rng): State {
  let state = nar.imagine(view, rng);
  while (nar.waitingOn(state)[0] === CHANCE)
    state = must(nar.play(state, CHANCE, nar.sampleChance(state, rng))).state;
  return state;
}
