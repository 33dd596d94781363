import type { EquipOrder, Formation } from './army.ts';

/** What a player values, in bare stones. `npm run train -- narork` tunes `WEIGHTS`. */
export interface Weights {
  /** Scales what a stone's cards add to its worth. */
  readonly cards: number;
  /** The same for its cube, since nobody can do the work of a stone that has the best of everything. */
  readonly champions: number;
  /** What an enemy stone is worth against the same stone of ours. */
  readonly aggression: number;
  /** What that gains with each stone of our lead, and with each hundred turns since a removal. */
  readonly pressing: number;
  readonly impatience: number;
  /** How much less likely a stall of a hundred turns makes each point of a hidden spear seem, in logarithms. */
  readonly hope: number;
  /** The share of a stone's risk that is judged in the long run. The rest is its risk in the next few turns. */
  readonly longRun: number;
  /** What it is worth to multiply our prospects of a removal by e. It starts long marches, which gain little a step. */
  readonly initiative: number;
  /** The share of a march's gain that its first move is credited with, before a discount for its length. */
  readonly marching: number;
  /** What it is worth to lose one point of doubt about a spear. */
  readonly curiosity: number;
  /** Added to every build. */
  readonly building: number;
}

export interface Style {
  /** Where it differs from the tuned weights. */
  readonly weights: Partial<Weights>;
  /** It picks one of each at random, and may mirror the formation. Without them it sets up by the learnt roles. */
  readonly army?: { readonly orders: readonly EquipOrder[]; readonly formations: readonly Formation[] };
}

export const WEIGHTS: Weights = {
  cards: 1.2,
  champions: 0.603,
  aggression: 0.505,
  pressing: 0.0411,
  impatience: 0.975,
  hope: 0.51,
  longRun: 0.327,
  initiative: 0.0967,
  marching: 0.562,
  curiosity: 0.114,
  building: 0,
};

/** The three best spears cover every square from which the corner can be reached. */
export const CASTLES = ['f2 e2 b2 d2 f1 c2 a2 e1 d1 c1 b1 a1', 'f2 b2 e2 c2 f1 d2 a2 e1 d1 c1 b1 a1'];
const CENTRE = ['e2 h2 f2 g2 d2 i2 d1 i1 e1 h1 f1 g1'];

/** As most people equip: a few stones get the best of everything. That breaks castles, but leaves prey for a raid. */
export const BEST_TOGETHER: readonly EquipOrder[] = [
  { helmet: 0, spear: 0, axe: 0, speed: 0, spy: 0, builder: 0, rifle: 0, cart: 5 },
  { helmet: 0, spear: 0, axe: 0, speed: 0, spy: 0, rifle: 0, builder: 1, cart: 5 },
];

/** The strongest, and the one that gives advice. Two of them mostly tie. */
export const CAREFUL: Style = { weights: {} };
/** It gives up a little score for games that end. */
const BOLD: Style = {
  weights: { champions: 0.9, impatience: 1.3, hope: 2.3, longRun: 0.22, initiative: 0.33 },
};
export const PLAIN: Style = { ...BOLD, army: { orders: BEST_TOGETHER, formations: CASTLES } };
/** It spies and marches sooner than the bold, and trades less readily until it leads. */
export const KEEN: Style = {
  weights: {
    ...BOLD.weights,
    cards: 0.8,
    champions: 0.45,
    aggression: 0.35,
    pressing: 0.14,
    impatience: 1.7,
    longRun: 0.26,
    marching: 0.85,
    curiosity: 0.24,
  },
};
/** Its best stones carry rifles, and leave the builders to those at home. They cannot dig in, so more games end. */
export const RAIDING: Style = {
  ...KEEN,
  army: {
    orders: [{ helmet: 0, spear: 0, speed: 0, spy: 0, axe: 0, rifle: 0, builder: 6, cart: 7 }],
    formations: CASTLES,
  },
};

const STRIKING: Style = {
  weights: { aggression: 1.6, initiative: 0.3, curiosity: 0.02, building: -0.04 },
  army: {
    orders: [{ speed: 0, rifle: 0, helmet: 0, spear: 0, axe: 0, spy: 0, builder: 3, cart: 5 }],
    formations: CENTRE,
  },
};
const CASTLING: Style = {
  weights: { aggression: 0.3, impatience: 0.3, hope: 0, initiative: 0.02, curiosity: 0.01, building: 0.05 },
  army: {
    orders: [{ helmet: 0, spear: 0, builder: 0, cart: 0, axe: 1, rifle: 2, speed: 4, spy: 4 }],
    formations: CASTLES,
  },
};
const ADVANCING: Style = {
  weights: { aggression: 0.65, curiosity: 0.11, building: 0.015 },
  army: {
    orders: [{ helmet: 0, spear: 0, builder: 0, axe: 0, spy: 0, speed: 0, rifle: 2, cart: 3 }],
    formations: CENTRE,
  },
};

export const STYLES: ReadonlyMap<string, Style> = new Map([
  ['striking', STRIKING],
  ['castling', CASTLING],
  ['advancing', ADVANCING],
]);
