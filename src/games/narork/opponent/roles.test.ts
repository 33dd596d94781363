import { expect, test } from 'vitest';
import { fraction, seededRng, shuffled } from '../../../core/rng.ts';
import { BARE, cardsOf, countOf, MOST_CARDS, randomHand, SUITS } from '../rules/index.ts';
import { CORNER, equipForRoles, handWorth, ROLES_LENGTH, squaresFor, termOf } from './roles.ts';

function wanting(wishes) {
  const roles = new Float32Array(ROLES_LENGTH);
  for (const [square, suit, worth] of wishes)
    roles[termOf(CORNER.indexOf(square), SUITS.indexOf(suit)) + 1] = worth;
  return roles;
}

test('whatever the roles, every card finds room', () => {
  const rng = seededRng('roles');
  for (const size of [0, 1, ...Array(30).fill(36)]) {
    const hand = randomHand(size, rng);
    const roles = new Float32Array(ROLES_LENGTH).map((_, term) => fraction(rng) + Number(term < 32));
    const loadout = equipForRoles(hand, roles);
    expect(loadout.flatMap((gear) => cardsOf(gear)).sort()).toEqual(hand);
    expect(Math.max(...loadout.map(countOf))).toBeLessThanOrEqual(MOST_CARDS);
  }
});

test('the best card goes where it is worth most, and the hand is worth the sum', () => {
  const roles = wanting([
    ['a1', 'helmet', 2],
    ['c2', 'helmet', 1],
  ]);
  const loadout = equipForRoles(['helmet5', 'helmet6'], roles);
  expect(['a1', 'c2'].map((square) => loadout[CORNER.indexOf(square)].helmet)).toEqual([6, 5]);
  expect(handWorth(['helmet5', 'helmet6'], roles)).toBeCloseTo(2.7);
});

test('a full stone gives up the cards that it wants least', () => {
  const roles = wanting(SUITS.map((suit, place) => ['b2', suit, 1 + place]));
  const hand = SUITS.map((suit) => (suit === 'spy' ? suit : `${suit}6`));
  expect(cardsOf(equipForRoles(hand, roles)[CORNER.indexOf('b2')])).toEqual(hand.slice(2).sort());
});

test('a stone leaves the square that suits it best to one that needs it more', () => {
  const roles = wanting([
    ['f2', 'spear', 3],
    ['e2', 'spear', 2.5],
    ['f2', 'helmet', 2],
  ]);
  const [lancer, guard] = [
    { ...BARE, spear: 6 },
    { ...BARE, helmet: 6 },
  ];
  const loadout = shuffled([lancer, guard, ...Array(10).fill(BARE)], seededRng(1));
  const squares = squaresFor(loadout, roles);
  expect([lancer, guard].map((gear) => squares[loadout.indexOf(gear)])).toEqual(['e2', 'f2']);
  expect(squares.toSorted()).toEqual(CORNER.toSorted());
});
