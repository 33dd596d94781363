// Fits the roles to the outcomes of games, by ridge regression on which card lay on which square.

import { VALUES } from '../../src/games/narork/opponent/beliefs.ts';
import {
  CARDS_AT,
  CORNER,
  MERITS,
  ROLES_LENGTH,
  type Roles,
  termOf,
} from '../../src/games/narork/opponent/roles.ts';
import { NONE, type Square, SUITS, type Suit } from '../../src/games/narork/rules/index.ts';
import type { Army } from './armies.ts';

/** Where training begins: for each suit, the worth of its best card, and the squares that want it most. */
const FIRST_GUESS: Readonly<Record<Suit, readonly [number, string]>> = {
  helmet: [1, 'f2 f1 e2 b2 d2 c2 a2'],
  spear: [1.5, 'f2 e2 b2 f1 d2 c2'],
  rifle: [0.3, 'f2 f1 e1'],
  speed: [0.1, 'f2 f1 e1'],
  builder: [0.2, 'c2 a2 d2 e1'],
  cart: [0, 'c2'],
  axe: [0, 'f2 f1'],
  spy: [0, 'f2 f1'],
};
const WORTH_OF_A_PLACE = 0.2;

export function firstRoles(): Roles {
  const roles = new Float32Array(ROLES_LENGTH);
  for (const [suit, name] of SUITS.entries()) {
    const [best, squares] = FIRST_GUESS[name];
    for (const [value, merit] of MERITS[name].entries())
      roles[CARDS_AT + suit * VALUES + value] = best * merit;
    for (const [place, square] of squares.split(' ').reverse().entries())
      roles[termOf(CORNER.indexOf(square as Square), suit) + 1] = WORTH_OF_A_PLACE * (place + 2);
  }
  return roles;
}

/** After the roles come terms for all else that sways a game, such as the kind of rival. */
const OTHER_TERMS = 8;
const TERMS = ROLES_LENGTH + OTHER_TERMS;
/** How hard the first guess pulls: an outcome's variance, over that expected of a term's error. */
const PULL = { holding: 700, merit: 200, card: 300, other: 1 };
/** The share of the evidence that is kept at each fit, since the players change. */
const MEMORY = 0.96;
const SWEEPS = 60;

function pullOn(term: number): number {
  if (term >= CARDS_AT) return term < ROLES_LENGTH ? PULL.card : PULL.other;
  return term % 2 === 0 ? PULL.holding : PULL.merit;
}

export class RoleFit {
  readonly #prior = Float64Array.of(...firstRoles(), ...Array(OTHER_TERMS).fill(0));
  readonly #worths = this.#prior.slice();
  /** The normal equations: a row for each term, with its moment last. */
  readonly #sums = Array.from({ length: TERMS }, () => new Float64Array(TERMS + 1));

  /** Notes the first army's outcome. Gives how much better that was than expected. */
  add(armies: readonly Army[], others: readonly number[], outcome: number): number {
    const row = new Float64Array(TERMS + 1);
    for (const [side, army] of armies.entries()) addTerms(row, army, side === 0 ? 1 : -1);
    row.set(others, ROLES_LENGTH);
    row[TERMS] = outcome;
    for (const [term, sums] of this.#sums.entries()) {
      if (row[term] !== 0) for (let other = 0; other <= TERMS; other++) sums[other] += row[term] * row[other];
    }
    return outcome - this.#predicted(row);
  }

  /** By Gauss–Seidel, from the last fit. */
  fit(): Roles {
    const worths = this.#worths;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [term, sums] of this.#sums.entries()) {
        const slope = sums[TERMS] - this.#predicted(sums) + pullOn(term) * (this.#prior[term] - worths[term]);
        worths[term] += slope / (sums[term] + pullOn(term));
      }
    }
    for (const sums of this.#sums) sums.set(sums.map((sum) => sum * MEMORY));
    return Float32Array.from(worths.subarray(0, ROLES_LENGTH));
  }

  #predicted(row: Float64Array): number {
    return this.#worths.reduce((sum, worth, term) => sum + worth * row[term], 0);
  }
}

/** An army in another formation counts for its cards alone. */
function addTerms(row: Float64Array, { loadout, squares }: Army, sign: number): void {
  for (const [role, gear] of loadout.entries()) {
    for (const [suit, name] of SUITS.entries()) {
      if (gear[name] === NONE) continue;
      row[CARDS_AT + suit * VALUES + gear[name]] += sign;
      if (squares !== CORNER) continue;
      row[termOf(role, suit)] += sign;
      row[termOf(role, suit) + 1] += sign * MERITS[name][gear[name]];
    }
  }
}
