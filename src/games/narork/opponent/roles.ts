// The opponent's own army starts as two rows in a corner. Each of those squares has a role: what a card is worth
// to the stone that starts there, as matches have shown it.

import {
  type Card,
  countOf,
  evenLoadout,
  type Gear,
  type Loadout,
  MOST_CARDS,
  NONE,
  type Square,
  STONES,
  SUITS,
  type Suit,
  swapCards,
} from '../rules/index.ts';
import { VALUES } from './beliefs.ts';

/** Dark's squares, in the order of the roles. */
export const CORNER = 'f2 e2 d2 c2 b2 a2 f1 e1 d1 c1 b1 a1'.split(' ') as Square[];

/** In stones of lead. By role and suit, the worth of holding any card and of its merit; then each card's own worth. */
export type Roles = Float32Array;
export const CARDS_AT = STONES * SUITS.length * 2;
export const ROLES_LENGTH = CARDS_AT + SUITS.length * VALUES;

/** A six is the only helmet that most spears cannot beat, and the reverse. */
const STEEP = [0, 0, 0.15, 0.3, 0.45, 0.7, 1];
const EVEN = [0, 0, 0.2, 0.4, 0.6, 0.8, 1];
export const MERITS: Readonly<Record<Suit, readonly number[]>> = {
  helmet: STEEP,
  spear: STEEP,
  rifle: [0, 0, 0.15, 0.25, 0.35, 0.45, 1],
  speed: [0, 0, 0.2, 0.45, 0.45, 0.7, 1],
  builder: EVEN,
  cart: EVEN,
  axe: EVEN,
  spy: [0, 1],
};

/** Where the worth of holding any card is. That of its merit comes next. */
export const termOf = (role: number, suit: number) => (role * SUITS.length + suit) * 2;

function worthOf(roles: Roles, role: number, suit: number, value: number): number {
  if (value === NONE) return 0;
  const term = termOf(role, suit);
  return roles[term] + roles[term + 1] * MERITS[SUITS[suit]][value] + roles[CARDS_AT + suit * VALUES + value];
}

function gearWorth(roles: Roles, role: number, gear: Gear): number {
  return SUITS.reduce((sum, name, suit) => sum + worthOf(roles, role, suit, gear[name]), 0);
}

const SLIGHTEST_GAIN = 1e-6;

/** The hand under twelve stones, in the order of the roles. Stones trade cards for as long as that gains. */
export function equipForRoles(hand: readonly Card[], roles: Roles): Loadout {
  let loadout = evenLoadout(hand, STONES);
  for (let before: Loadout = []; before !== loadout; ) {
    before = loadout;
    for (let one = 0; one < STONES; one++) {
      for (let other = 0; other < one; other++) {
        for (const suit of bestTrade(loadout, one, other, roles))
          loadout = swapCards(loadout, suit, one, other);
      }
    }
  }
  return loadout;
}

/** One suit, or two, since a full stone can only take a card by giving one up. */
function bestTrade(loadout: Loadout, one: number, other: number, roles: Roles): Suit[] {
  const [mine, yours] = [loadout[one], loadout[other]];
  const trades = SUITS.flatMap((name, suit) => {
    if (mine[name] === yours[name]) return [];
    const worth = (here: Gear, there: Gear) =>
      worthOf(roles, one, suit, here[name]) + worthOf(roles, other, suit, there[name]);
    const taken = Number(mine[name] === NONE) - Number(yours[name] === NONE);
    return { suits: [name], gain: worth(yours, mine) - worth(mine, yours), taken };
  });
  let best = { suits: [] as Suit[], gain: SLIGHTEST_GAIN };
  for (const first of trades) {
    if (first.gain <= 0) continue;
    for (const second of [{ suits: [], gain: 0, taken: 0 }, ...trades]) {
      const [gain, taken] = [first.gain + second.gain, first.taken + second.taken];
      if (second === first || gain <= best.gain) continue;
      if (Math.max(countOf(mine) + taken, countOf(yours) - taken) <= MOST_CARDS)
        best = { suits: [...first.suits, ...second.suits], gain };
    }
  }
  return best.suits;
}

export function handWorth(hand: readonly Card[], roles: Roles): number {
  return equipForRoles(hand, roles).reduce((sum, gear, role) => sum + gearWorth(roles, role, gear), 0);
}

/** Each stone's square of `CORNER`: the best assignment, found over the subsets of the roles. */
export function squaresFor(loadout: Loadout, roles: Roles): Square[] {
  const worths = loadout.map((gear) => CORNER.map((_, role) => gearWorth(roles, role, gear)));
  const every = 2 ** STONES - 1;
  // By the roles that the first stones have taken: the most that the rest can add, and the next stone's role.
  const most = new Float64Array(every + 1).fill(-Infinity, 0, every);
  const next = new Uint8Array(every);
  for (let taken = every - 1; taken >= 0; taken--) {
    const stone = CORNER.reduce((count, _, role) => count + ((taken >> role) & 1), 0);
    for (let role = 0; role < STONES; role++) {
      const total = (taken >> role) & 1 ? -Infinity : worths[stone][role] + most[taken | (1 << role)];
      if (total > most[taken]) [most[taken], next[taken]] = [total, role];
    }
  }
  let taken = 0;
  return loadout.map(() => {
    const role = next[taken];
    taken |= 1 << role;
    return CORNER[role];
  });
}
