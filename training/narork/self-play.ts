import { must } from '../../src/core/result.ts';
import { fraction, pick, type Rng } from '../../src/core/rng.ts';
import type { Engine, Kernel } from '../../src/games/narork/opponent/engine.ts';
import { quietTurns } from '../../src/games/narork/opponent/pressure.ts';
import { rank } from '../../src/games/narork/opponent/rank.ts';
import { playScript, type Script } from '../../src/games/narork/opponent/scripts/script.ts';
import { strikesOf } from '../../src/games/narork/opponent/strikes.ts';
import type { Weights } from '../../src/games/narork/opponent/styles.ts';
import { actionOf } from '../../src/games/narork/opponent/turns.ts';
import { type Action, narork, SEATS, type State } from '../../src/games/narork/rules/index.ts';

/** What assembly/main.ts adds to the engine. */
export interface Trainer extends Kernel {
  note(ply: number, seat: number, mover: number): void;
  keepGame(plies: number, seat: number, remaining: number): number;
  learn(rows: number, rate: number): void;
}

const MOST_PLIES = 300;
/** A game that has gone so long without a removal has little more to teach. */
const STALLED = 65;
/** Left to itself, the network would take very long to learn that such a game holds few risks. */
const AFTER_STALL = 0.3;
const LEVEL = { widths: [], noise: 0.004 };
const ONE_RANDOM_TURN_IN = 60;
const TURNS_EXPLORED = 12;
/** How many times a kept row is learnt from, on average. */
const REUSE = 2;
const FIRST_SPREAD = 0.2;
/** The outputs' biases, which come last, start low: most stones are in little danger. */
const FIRST_BIASES = [-4, -2.5, -4, -2.5];

export function randomise(engine: Engine<Trainer>, rng: Rng): void {
  const [weights] = engine.learnt;
  for (let index = 0; index < weights.length; index++)
    weights[index] = (2 * fraction(rng) - 1) * FIRST_SPREAD;
  weights.set(FIRST_BIASES, weights.length - FIRST_BIASES.length);
  engine.kernel.refresh();
}

/** A script, or the engine with these weights, looking no further than its own turn. */
export type Side = Script | Weights;

/** Plays one game between the sides, by seat, and learns from it. Returns where it stopped. */
export function playAndLearn(
  engine: Engine<Trainer>,
  start: State,
  sides: readonly Side[],
  rate: number,
  rng: Rng,
): State {
  const { kernel } = engine;
  const learners = SEATS.filter((seat) => !('preference' in sides[seat - 1]));
  let state = start;
  let plies = 0;
  for (;;) {
    for (const seat of learners) {
      // The network learns what comes of honest guesses, not of hopeful ones.
      engine.set(narork.view(state, seat), { ...(sides[seat - 1] as Weights), hope: 0 });
      kernel.note(plies, seat - 1, Number(seat !== state.mover));
    }
    if (++plies === MOST_PLIES || state.result || quietTurns(state) === STALLED) break;
    do
      state = must(narork.play(state, state.mover, choose(engine, state, sides[state.mover - 1], rng))).state;
    while (state.target);
  }
  const remaining = state.result || plies === MOST_PLIES ? 1 : AFTER_STALL;
  const rows = learners.reduce((sum, seat) => sum + kernel.keepGame(plies, seat - 1, remaining), 0);
  kernel.learn(REUSE * rows, rate);
  kernel.refresh();
  return state;
}

function choose(engine: Engine, state: State, side: Side, rng: Rng): Action {
  const view = narork.view(state, state.mover);
  if (view.target) return must(narork.parse(strikesOf(view)[0].action));
  if ('preference' in side) return must(narork.parse(playScript(side, view, rng)));
  const { ranked } = rank(engine, view, { level: LEVEL, weights: side, rng });
  const explores = rng.int(ONE_RANDOM_TURN_IN) === 0;
  return actionOf(view, (explores ? pick(ranked.slice(0, TURNS_EXPLORED), rng) : ranked[0]).turn);
}
