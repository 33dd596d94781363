import { enemyOf, leadOf, STONES, stonesLeft, type View, WINNING_LEAD } from '../rules/index.ts';
import type { Engine } from './engine.ts';
import { isAhead, quietTurns } from './pressure.ts';
import { WEIGHTS } from './styles.ts';

/** The weights of `featuresOf`, from `npm run train -- narork chances`. docs/opponents/narork.md says at which commit. */
const FITTED = [
  -4.03, -0.373, 0.395, 0.744, -1.08, 2.33, 0.734, -0.523, -0.645, 0.695, -3.2, -5.54, -1.46, 0.553,
];
const HONEST = { ...WEIGHTS, hope: 0 };
const QUIET_SCALE = 20;
const TURNS_SCALE = 10;

/** How one side stands. */
interface Prospects {
  readonly stones: number;
  /** How many more of the other side's stones it has to remove, if it loses none. */
  readonly needed: number;
  /** What its cards add to its stones' worth. */
  readonly cards: number;
  /** The sum of the cubes of that, which is high where the best cards lie together. */
  readonly champions: number;
  /** How many stones the network expects it to lose in the long run. */
  readonly losing: number;
}

/** All that a win chance is made from. It is of the position with the enemy to move: a turn's gain comes on top. */
export interface Outlook {
  /** Ours, then the enemy's. */
  readonly sides: readonly [Prospects, Prospects];
  readonly lead: number;
  readonly ahead: boolean;
  readonly quietFor: number;
  readonly turnsLeft: number;
}

/** It sets the engine to this view, with honest guesses. */
export function outlookOf(engine: Engine, view: View): Outlook {
  engine.set(view, HONEST);
  const [ours, theirs] = [view.seat, enemyOf(view.seat)].map((seat, side) => {
    const standing = view.sides[seat - 1].stones.flatMap(({ removed }, index) =>
      removed ? [] : engine.guesses[side * STONES + index],
    );
    return {
      stones: standing.length,
      needed: Math.min(WINNING_LEAD - leadOf(view, seat), stonesLeft(view, enemyOf(seat))),
      cards: standing.reduce((sum, { worth }) => sum + worth, 0),
      champions: standing.reduce((sum, { worth }) => sum + worth ** 3, 0),
      losing: engine.kernel.expectedLosses(side, 1),
    };
  });
  return {
    sides: [ours, theirs],
    lead: leadOf(view, view.seat),
    ahead: isAhead(view),
    quietFor: quietTurns(view),
    turnsLeft: Math.ceil(view.rules.turnLimit - (view.turns[0] + view.turns[1]) / 2),
  };
}

/** Our expected score, after a turn that gains so many stones' worth over a pass. */
export function expectedScore(outlook: Outlook, gain = 0): number {
  const [win, loss] = [0, 1].map((side) => chanceOf(outlook, side, gain));
  const overlap = Math.max(1, win + loss);
  return 0.5 + (win - loss) / (2 * overlap);
}

export function hasTimeToWin({ turnsLeft, sides }: Outlook, side: number): boolean {
  return turnsLeft >= sides[side].needed;
}

export function chanceOf(outlook: Outlook, side: number, gain: number): number {
  return hasTimeToWin(outlook, side) ? logistic(FITTED, featuresOf(outlook, side, gain)) : 0;
}

export function logistic(weights: readonly number[], features: readonly number[]): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature, index) => sum + feature * weights[index], 0)));
}

/** A gain beyond this is a win in sight, which says no more for being larger. */
const LARGEST_GAIN = 8;
/** Impatience makes the same turn seem to gain twice as much after so many without a removal. */
const GAINS_DOUBLE = 40;
/** A stall says no more for lasting longer than this. */
const LONGEST_QUIET = 150;
/** Keeps the logarithm of no expected losses finite. */
const LEAST_LOSSES = 0.05;

/** What one side's chance of winning outright depends on. */
export function featuresOf({ sides, quietFor, turnsLeft }: Outlook, side: number, gain: number): number[] {
  const [own, other] = [sides[side], sides[1 - side]];
  const inflation = 1 + quietFor / GAINS_DOUBLE;
  const quiet = Math.min(quietFor, LONGEST_QUIET);
  const haste = TURNS_SCALE / (turnsLeft + TURNS_SCALE);
  return [
    1,
    Math.log(Math.max(1, own.needed)),
    own.stones,
    Math.log(other.losing + LEAST_LOSSES),
    Math.log(own.losing + LEAST_LOSSES),
    other.losing / Math.max(1, other.stones),
    own.cards,
    own.champions,
    other.cards,
    Math.log1p(quiet / QUIET_SCALE),
    quiet / LONGEST_QUIET,
    haste,
    haste * own.needed,
    (side === 0 ? 1 : -1) * Math.max(-LARGEST_GAIN, Math.min(LARGEST_GAIN, gain / inflation)),
  ];
}
