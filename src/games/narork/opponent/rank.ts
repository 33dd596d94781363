import { fraction, type Rng } from '../../../core/rng.ts';
import type { View } from '../rules/index.ts';
import type { Engine, March } from './engine.ts';
import type { Level } from './levels.ts';
import type { Weights } from './styles.ts';
import { kindOf, stoneOf, surelyRemoves, type Turn, traceOf } from './turns.ts';

export interface Settings {
  readonly level: Pick<Level, 'widths' | 'noise'>;
  readonly weights: Weights;
  readonly rng: Rng;
  /** Turns that it must not take while it has any other. */
  readonly isBarred?: (turn: Turn) => boolean;
}

/** Values are in bare stones, and count from what a pass would leave. */
export interface Candidate {
  readonly turn: Turn;
  /** What the search makes of it. */
  value: number;
  /** What the best march that starts with it adds. */
  plan: number;
  /** What the search cannot see: its probing, its style, whether it repeats itself, and the level's noise. */
  bias: number;
}

export const UNBOUNDED = 1000;
/** Turns that are this far behind the best need no exact value, unless they are to be shown. */
const CLOSE = 0.05;
/** An attack or a spying that can neither remove nor show anything. */
const POINTLESS = -0.05;
/** With a turn at hand that gains this much, no march is looked for. */
const BUSY = 0.5;
/** Nor with this many of our stones expected to fall soon. */
const ALARMING_LOSSES = 0.8;
const MARCH_DISCOUNT = 0.88;
const MOST_FORGIVEN = 0.25;
const MARCHES_CHECKED = 3;
const DEEPEST_MARCH = 2;
/** The network counts a cornered stone as all but gone, and would otherwise put off taking it. */
const REMOVING_NOW = 0.45;
const PROBING = 0.6;
/** What a turn costs for each time that it has lately been played, times that number again. */
const REPEATING = 0.04;
/** A stone under threat pays only this for each time, since it is for the attacker to try something else. */
const ANSWERING_AGAIN = 0.025;

export const scoreOf = ({ value, plan, bias }: Candidate) => value + plan + bias;
const bestFirst = (one: Candidate, other: Candidate) => scoreOf(other) - scoreOf(one);

/**
 * Values every turn as it stands, then looks one ply further at a time behind fewer and fewer of the best.
 * Gives those of the last round, best first, and a way to value any other turn as they were.
 */
export function rank(
  engine: Engine,
  view: View,
  settings: Settings,
  exact = false,
  only?: (turn: Turn) => boolean,
) {
  const { kernel } = engine;
  const { level, weights } = settings;
  engine.set(view, weights);
  const pass = kernel.beginSearch();
  const turns = only ? engine.turns().filter(only) : engine.turns();
  const allowed = turns.filter((turn) => !settings.isBarred?.(turn));
  const all = (allowed.length > 0 ? allowed : turns).map((turn) => {
    const value = kernel.valueOfTurn(turn, 0, -UNBOUNDED) - pass;
    return { turn, value, plan: 0, bias: biasOf(engine, view, turn, value, settings) };
  });
  all.sort(bestFirst);
  if (all[0].value < BUSY && !only) creditMarches(engine, all, pass, settings);

  const pliesLeft = 2 * view.rules.turnLimit - view.turns[0] - view.turns[1];
  const widths = level.widths.slice(0, pliesLeft - 1);
  let ranked = discourageLoops(engine, view, all, widths[0] ?? 1);
  for (const [round, width] of widths.entries()) {
    let best = -UNBOUNDED;
    ranked = ranked.slice(0, width);
    for (const candidate of ranked) {
      const floor = exact ? -UNBOUNDED : best - CLOSE - candidate.plan - candidate.bias + pass;
      candidate.value = kernel.valueOfTurn(candidate.turn, round + 1, floor) - pass;
      best = Math.max(best, scoreOf(candidate));
    }
    ranked.sort(bestFirst);
  }
  function weigh(candidate: Candidate): Candidate {
    return { ...candidate, value: kernel.valueOfTurn(candidate.turn, widths.length, -UNBOUNDED) - pass };
  }
  return { ranked, all, weigh };
}

function biasOf(
  engine: Engine,
  view: View,
  turn: Turn,
  value: number,
  { level, weights, rng }: Settings,
): number {
  const noise = level.noise > 0 ? level.noise * fraction(rng) : 0;
  const kind = kindOf(turn);
  if (kind === 'build') return noise + weights.building;
  // A beginner overlooks things, but does not pull down its own walls.
  if (kind === 'destroy') return value > 0 ? noise : 0;
  if (kind === 'move') return noise;
  if (surelyRemoves(view, turn)) return noise + REMOVING_NOW;
  const probing =
    kind === 'attack' ? PROBING * weights.curiosity * engine.guesses[stoneOf(turn)].helmetDoubt : 0;
  return Math.abs(value) + probing < 1e-3 ? POINTLESS : noise + probing;
}

/** Gives the first move of each of the best marches a share of what the rest of it gains. */
function creditMarches(engine: Engine, all: Candidate[], pass: number, { level, weights }: Settings): void {
  // A march lets the enemy take several turns unanswered, which only a calm position can afford.
  const calm = 1 - engine.kernel.expectedLosses(0, 0) / ALARMING_LOSSES;
  if (calm <= 0) return;
  const valued = ({ whole, first, moves }: March, depth: number) => {
    const gain = engine.kernel.valueOfTurn(whole, depth, pass) - pass;
    return { whole, first, moves, credit: gain * calm * weights.marching * MARCH_DISCOUNT ** moves };
  };
  const best = engine
    .marches()
    .map((march) => valued(march, 0))
    .filter(({ credit }) => credit > 0);
  best.sort((one, other) => other.credit - one.credit);
  const depth = Math.min(level.widths.length, DEEPEST_MARCH);
  const checked = best
    .slice(0, level.widths[1] ?? MARCHES_CHECKED)
    .map((march) => (depth > 0 ? valued(march, depth) : march));
  for (const candidate of all) {
    const credit = Math.max(
      0,
      ...checked.map(({ first, credit }) => (first === candidate.turn ? credit : 0)),
    );
    // A stone on its way looks worse off than it will be when it arrives.
    if (credit > 0) candidate.plan = credit + Math.max(0, Math.min(MOST_FORGIVEN, -candidate.value));
  }
  all.sort(bestFirst);
}

/** Charges the best turns for repeating themselves, until so many have been found that do not. */
function discourageLoops(engine: Engine, view: View, all: Candidate[], wanted: number): Candidate[] {
  const { recent } = view.sides[view.seat - 1];
  let fresh = 0;
  for (const candidate of all) {
    const trace = traceOf(view, candidate.turn);
    const times = recent.filter((earlier) => earlier === trace).length;
    const answers = times > 0 && engine.kernel.answersThreat(candidate.turn);
    candidate.bias -= times * (answers ? ANSWERING_AGAIN : REPEATING * times);
    if (times === 0 && ++fresh >= wanted) break;
  }
  return all.sort(bestFirst);
}
