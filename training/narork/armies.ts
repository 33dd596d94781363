// Armies of every make, for training to play with and against.

import { pick, type Rng } from '../../src/core/rng.ts';
import { type EquipOrder, equipInOrder, type Formation } from '../../src/games/narork/opponent/army.ts';
import { CORNER, equipForRoles, handWorth, type Roles } from '../../src/games/narork/opponent/roles.ts';
import { blurred, toughness } from '../../src/games/narork/opponent/setup.ts';
import { BEST_TOGETHER, CASTLES, STYLES } from '../../src/games/narork/opponent/styles.ts';
import {
  type Card,
  DARK,
  FULL_HAND,
  type Loadout,
  lineUp,
  presetLoadout,
  randomHand,
  randomLoadout,
  type Square,
  STRATEGIES,
} from '../../src/games/narork/rules/index.ts';
import { randomFormation, SPARRING, varyOrder } from './population.ts';

export interface Army {
  readonly loadout: Loadout;
  /** Each stone's, written for dark. */
  readonly squares: readonly Square[];
}

const ORDERS = [...BEST_TOGETHER, ...[...STYLES.values()].flatMap(({ army }) => army?.orders ?? [])];

export const firstHand = (rng: Rng) => randomHand(FULL_HAND, rng);

/** The best of up to three, which is about as good as redrawing, and as much smaller. */
export function redrawnHand(roles: Roles, rng: Rng): Card[] {
  const hands = Array.from({ length: 1 + rng.int(3) }, () => randomHand(FULL_HAND - rng.int(3), rng));
  const worths = hands.length > 1 ? hands.map((hand) => handWorth(hand, roles)) : [0];
  return hands[worths.indexOf(Math.max(...worths))];
}

/** Cards stray from their best places, so that matches can show what they are worth in others. */
export function cornerArmy(roles: Roles, rng: Rng): Army {
  const loadout = equipForRoles(redrawnHand(roles, rng), blurred(roles, pick([2, 4, 6], rng), rng));
  return { loadout, squares: CORNER };
}

function inFormation(loadout: Loadout, formation: Formation): Army {
  return { loadout, squares: lineUp(DARK, loadout, formation.split(' ') as Square[], toughness) };
}

export function orderedArmy(hand: readonly Card[], order: EquipOrder, formation: Formation, rng: Rng): Army {
  return inFormation(equipInOrder(hand, order, pick([0, 1.2, 1.2, 4], rng), rng), formation);
}

export function championsArmy(roles: Roles, rng: Rng): Army {
  return orderedArmy(redrawnHand(roles, rng), pick(BEST_TOGETHER, rng), pick(CASTLES, rng), rng);
}

export function anyArmy(roles: Roles, rng: Rng): Army {
  const way = rng.int(10);
  if (way < 3) return cornerArmy(roles, rng);
  if (way < 5) return championsArmy(roles, rng);
  const [hand, formation] = [firstHand(rng), randomFormation(rng.int(3) === 0, rng)];
  if (way < 7) return orderedArmy(hand, pick(SPARRING, rng).order, formation, rng);
  if (way < 9) return orderedArmy(hand, varyOrder(pick(ORDERS, rng), pick([0, 4], rng), rng), formation, rng);
  const loadout = rng.int(2) ? randomLoadout(hand, rng) : presetLoadout(hand, pick(STRATEGIES, rng), rng);
  return inFormation(loadout, formation);
}
