// Every game teaches the network. Those played from a real start also fit the roles, and tune the opponent's
// weights by SPSA: each is nudged up or down at random, and follows whichever did better than the cards foretold.

import { fraction, pick, type Rng, seededRng } from '../../src/core/rng.ts';
import type { Engine } from '../../src/games/narork/opponent/engine.ts';
import type { Roles } from '../../src/games/narork/opponent/roles.ts';
import { STYLES, type Weights } from '../../src/games/narork/opponent/styles.ts';
import { DARK, leadOf, SEATS, STRATEGIES, type State } from '../../src/games/narork/rules/index.ts';
import { type Army, anyArmy, championsArmy, cornerArmy, firstHand, orderedArmy } from './armies.ts';
import { learnHabits } from './habits.ts';
import { sparring } from './population.ts';
import { tabulateRedraws } from './redraws.ts';
import { firstRoles, RoleFit } from './role-fit.ts';
import { playAndLearn, randomise, type Side, type Trainer } from './self-play.ts';
import { dugIn, scattered, startBetween } from './starts.ts';

const FIRST_WEIGHTS: Weights = {
  cards: 1.22,
  champions: 0.62,
  aggression: 0.7,
  pressing: 0.04,
  impatience: 1.32,
  hope: 0.6,
  longRun: 0.3,
  initiative: 0.11,
  marching: 0.48,
  curiosity: 0.1,
  building: 0,
};
const TUNED = Object.keys(FIRST_WEIGHTS) as (keyof Weights)[];
/** In logarithms. */
const NUDGE = 0.35;
const FIRST_STEP = 0.0005;
/** What a win adds to the lead, in stones. */
const WINNING = 3;

const [FIRST_RATE, LAST_RATE] = [0.003, 0.00005];
/** The share of games that start in mid-fight falls to the second of these, by the end of the warming up. */
const [FIRST_STAGED, LAST_STAGED] = [0.8, 0.15];
/** The share of the training that goes by before the network is good enough to tune with. */
const WARMING_UP = 0.1;
const GAMES_A_FIT = 250;
/** The habits are fitted again so many times, since the armies change with the roles. */
const HABIT_FITS = 3;
const ARMIES_A_HABIT_FIT = 6000;

/** How often each kind of rival is met. `champions` is the opponent itself, equipped as most people would. */
const RIVALS = { self: 9, champions: 4, style: 2, castling: 3, striking: 1, advancing: 1 };
type Kind = keyof typeof RIVALS;
const KINDS = Object.keys(RIVALS) as Kind[];
const DRAW = KINDS.flatMap((kind) => Array<Kind>(RIVALS[kind]).fill(kind));

function scaled(weights: Weights, signs: readonly number[], by: number): Weights {
  const next = { ...weights };
  for (const [index, name] of TUNED.entries()) next[name] *= Math.exp(signs[index] * by);
  return { ...next, longRun: Math.min(1, next.longRun) };
}

function outcomeFor(seat: number, end: State): number {
  const lead = leadOf(end, seat);
  return lead + (end.result?.winner ? WINNING * Math.sign(lead) : 0);
}

function rivalOf(kind: Kind, weights: Weights, roles: Roles, rng: Rng): { side: Side; army: Army } {
  const strategy = STRATEGIES.find((name) => name === kind);
  if (strategy) {
    const script = pick(sparring(strategy), rng);
    return { side: script, army: orderedArmy(firstHand(rng), script.order, script.formation, rng) };
  }
  const style = pick([...STYLES.values()], rng);
  if (kind === 'style' && style.army) {
    const army = orderedArmy(firstHand(rng), style.army.orders[0], pick(style.army.formations, rng), rng);
    return { side: { ...weights, ...style.weights }, army };
  }
  return { side: weights, army: (kind === 'self' ? cornerArmy : championsArmy)(roles, rng) };
}

/** Learns all that the engine keeps, from nothing. Yields the tuned weights after each game. */
export function* train(engine: Engine<Trainer>, games: number, seed: number): Generator<Weights> {
  const [, habits] = engine.learnt;
  const { roles, redraws } = engine.preparation;
  const fit = new RoleFit();
  let weights = FIRST_WEIGHTS;
  roles.set(firstRoles());
  randomise(engine, seededRng('narork network', seed));

  for (let game = 0; game < games; game++) {
    const rng = seededRng('narork training', seed, game);
    if (game % Math.ceil(games / HABIT_FITS) === 0) habits.set(learnHabits(ARMIES_A_HABIT_FIT, roles, rng));
    if (game % GAMES_A_FIT === GAMES_A_FIT - 1) roles.set(fit.fit());
    const done = game / games;
    const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done) ** 2;
    const isStaged = fraction(rng) < Math.max(LAST_STAGED, FIRST_STAGED * (1 - done / WARMING_UP));

    const [kind, seat, signs] = [pick(DRAW, rng), pick(SEATS, rng), TUNED.map(() => pick([1, -1], rng))];
    const own = { side: scaled(weights, signs, NUDGE), army: (isStaged ? anyArmy : cornerArmy)(roles, rng) };
    const rival = rivalOf(kind, scaled(weights, signs, -NUDGE), roles, rng);
    const players = seat === DARK ? [own, rival] : [rival, own];
    const start = startBetween(
      players.map(({ army }) => army),
      rng,
    );
    const sides = players.map(({ side }) => side);
    const end = playAndLearn(engine, isStaged ? staged(start, rng) : start, sides, rate, rng);

    if (!isStaged && done > WARMING_UP) {
      const others = [seat === DARK ? 1 : -1, ...KINDS.map((each) => Number(each === kind))];
      const surprise = fit.add([own.army, rival.army], others, outcomeFor(seat, end));
      weights = scaled(weights, signs, FIRST_STEP * (1 - done) * surprise);
    }
    yield weights;
  }
  redraws.set(tabulateRedraws(roles));
}

function staged(start: State, rng: Rng): State {
  if (rng.int(4) === 0) return dugIn(start, rng);
  return rng.int(3) === 0 ? dugIn(scattered(start, rng), rng) : scattered(start, rng);
}
