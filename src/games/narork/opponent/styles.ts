import type { Recipe } from './compact/deal-out.ts';
import { type Formation, formation } from './compact/posts.ts';

/** How a player leans. Each scale is 1 for the plain opponent. */
export interface Temper {
  /** Scales what removing a stone is worth to a plan. */
  readonly ambition: number;
  /** Scales the fear of losing a stone on the way. */
  readonly caution: number;
  /** Scales the worth of sticks. */
  readonly building: number;
  /** Scales the worth of keeping spears beside weaker stones. */
  readonly guarding: number;
  /** Scales the worth of spying and probing. */
  readonly curiosity: number;
}

export interface Style {
  readonly temper: Temper;
  /** It picks one of each at random, and may mirror the formation. */
  readonly recipes: readonly Recipe[];
  readonly formations: readonly Formation[];
}

/** A few stones get the best of everything, because only a strong helmet can stand beside a fort. */
const CHAMPIONS: Recipe = { helmet: 0, spear: 0, axe: 0, speed: 0, spy: 0, builder: 0, rifle: 0, cart: 5 };
const MARKSMEN: Recipe = { helmet: 0, spear: 0, axe: 0, speed: 0, spy: 0, rifle: 0, builder: 1, cart: 5 };
const RAIDERS: Recipe = { speed: 0, rifle: 0, helmet: 0, spear: 0, axe: 0, spy: 0, builder: 3, cart: 5 };
const RIM: Recipe = { helmet: 0, spear: 0, builder: 0, cart: 0, axe: 1, rifle: 2, speed: 4, spy: 4 };
const SAPPERS: Recipe = { helmet: 0, spear: 0, builder: 0, axe: 0, spy: 0, speed: 0, rifle: 2, cart: 3 };

/** The three best spears cover every square from which the corner can be reached. */
const CORNER = formation('f2 e2 b2 d2 f1 c2 a2 e1 d1 c1 b1 a1');
const WIDE_CORNER = formation('f2 b2 e2 c2 f1 d2 a2 e1 d1 c1 b1 a1');
const CENTRE = formation('e2 h2 f2 g2 d2 i2 d1 i1 e1 h1 f1 g1');

export const PLAIN: Style = {
  temper: { ambition: 1, caution: 1, building: 1, guarding: 1, curiosity: 1 },
  recipes: [CHAMPIONS, MARKSMEN],
  formations: [CORNER, WIDE_CORNER],
};

export const STYLES: ReadonlyMap<string, Style> = new Map([
  [
    'striking',
    {
      temper: { ambition: 1.5, caution: 0.6, building: 0.4, guarding: 0.2, curiosity: 0.6 },
      recipes: [RAIDERS],
      formations: [CENTRE],
    },
  ],
  [
    'castling',
    {
      temper: { ambition: 0.3, caution: 2, building: 3, guarding: 4, curiosity: 0.5 },
      recipes: [RIM],
      formations: [CORNER, WIDE_CORNER],
    },
  ],
  [
    'advancing',
    {
      temper: { ambition: 0.9, caution: 1.4, building: 2.2, guarding: 1.5, curiosity: 1.5 },
      recipes: [SAPPERS],
      formations: [CENTRE],
    },
  ],
]);
