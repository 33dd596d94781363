import { expect, test } from 'vitest';
import { seededRng } from '../../../core/rng.ts';
import { cardsOf, countOf, MOST_CARDS, randomHand } from '../rules/index.ts';
import { equipInOrder } from './army.ts';
import { PLAIN, STYLES } from './styles.ts';

test('every order finds room for every card of a hand', () => {
  const rng = seededRng('orders');
  const crowded = ['helmet', 'spear', 'cart'].flatMap((suit) =>
    [2, 2, 3, 3, 4, 4, 5, 5, 6, 6].map((value) => suit + value),
  );
  const hands = [[], [...crowded, 'axe2', 'builder2', 'rifle2', 'speed2', 'spy', 'spy']];
  for (let i = 0; i < 60; i++) hands.push(randomHand(36, rng));
  for (const order of [PLAIN, ...STYLES.values()].flatMap(({ army }) => army.orders)) {
    for (const hand of hands) {
      const loadout = equipInOrder(hand, order, 3, rng);
      expect(loadout.flatMap((gear) => cardsOf(gear)).sort()).toEqual(hand.toSorted());
      expect(Math.max(...loadout.map(countOf))).toBeLessThanOrEqual(MOST_CARDS);
    }
  }
});
