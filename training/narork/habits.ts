import { fraction, type Rng } from '../../src/core/rng.ts';
import {
  cluesOf,
  HABITS_LENGTH,
  type Habits,
  oddsOf,
  VALUES,
} from '../../src/games/narork/opponent/beliefs.ts';
import type { Roles } from '../../src/games/narork/opponent/roles.ts';
import { countOf, type Stone, SUITS } from '../../src/games/narork/rules/index.ts';
import { propagate, show, UNKNOWN } from '../../src/games/narork/rules/knowledge.ts';
import { anyArmy } from './armies.ts';

/** About how often each suit of a stone has been seen, late in a game. */
const SEEN = { helmet: 0.6, spear: 0.2, rifle: 0.15, speed: 0.4, builder: 0.8, cart: 0.3, axe: 0.2, spy: 0 };
const FIRST_RATE = 0.03;

/** An army of any make, of which anything from nothing to much has been seen. */
function glimpsedArmy(roles: Roles, rng: Rng): readonly Stone[] {
  const lateness = fraction(rng);
  const stones = anyArmy(roles, rng).loadout.map((cards, index) => ({
    ...{ number: index + 1, square: null, previous: null, movedOn: 0, spared: null, removed: false },
    cards,
    known: SUITS.filter((suit) => fraction(rng) < lateness * SEEN[suit]).reduce(
      (known, suit) => show(known, suit, cards[suit]),
      { ...UNKNOWN, count: countOf(cards) } as Stone['known'],
    ),
  }));
  return propagate(stones);
}

/** Makes the cards that armies really hold as likely as it can, by stochastic gradient ascent. */
export function learnHabits(armies: number, roles: Roles, rng: Rng): Habits {
  const habits = new Float32Array(HABITS_LENGTH);
  for (let count = 0; count < armies; count++) {
    const rate = FIRST_RATE * (1 - count / armies);
    const army = glimpsedArmy(roles, rng);
    for (const [index, odds] of oddsOf(army, habits).entries()) {
      const surprise = odds.map(
        (chance, card) =>
          Number(army[index].cards[SUITS[Math.floor(card / VALUES)]] === card % VALUES) - chance,
      );
      for (const clue of cluesOf(army[index], army)) {
        for (let card = 0; card < surprise.length; card++) habits[clue + card] += rate * surprise[card];
      }
    }
  }
  return habits;
}
