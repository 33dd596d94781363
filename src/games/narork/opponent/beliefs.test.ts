import { expect, test } from 'vitest';
import { viewOf } from '../../../core/position.ts';
import { after } from '../../../core/testing/play.ts';
import { SUITS } from '../rules/index.ts';
import { scene } from '../rules/testing/scene.ts';
import { oddsOf, VALUES } from './beliefs.ts';
import { Guesser, LANES } from './guesses.ts';
import { assortedTurns, engine, moverView } from './testing/games.ts';

const [, habits] = engine.learnt;
const cases = assortedTurns(11).map((position) => ({
  seen: moverView(position).sides[2 - position.state.mover].stones,
  truth: position.state.sides[2 - position.state.mover].stones,
}));

const chancesIn = (odds, suit) => [...odds.subarray(SUITS.indexOf(suit) * VALUES).subarray(0, VALUES)];
const sum = (numbers) => numbers.reduce((total, number) => total + number);

test('the true cards are never ruled out, and the chances in each suit add up to one', () => {
  for (const { seen, truth } of cases) {
    const faults = oddsOf(seen, habits).flatMap((odds, index) =>
      SUITS.filter((suit) => {
        const chances = chancesIn(odds, suit);
        return !(chances[truth[index].cards[suit]] > 0 && Math.abs(sum(chances) - 1) < 1e-3);
      }),
    );
    expect(faults).toEqual([]);
  }
});

test('no guess gives a stone a card that it cannot have', () => {
  const guesser = new Guesser();
  for (const { seen } of cases) {
    const misfits = guesser.guess(seen).filter(({ lanes }, index) => {
      const { possible } = seen[index].known;
      return lanes.some((value, place) => !possible[SUITS[Math.floor(place / LANES)]].includes(value));
    });
    expect(misfits).toEqual([]);
  }
});

const LIGHT = { e5: 'helmet3 builder4 axe2', l12: 'spear6 rifle2 cart3' };
/** What dark makes of light's first stone. */
const darkBelief = (position, suit) =>
  chancesIn(oddsOf(viewOf(position, 1).sides[1].stones, habits)[0], suit);

test('a step and a build give away a speed and a builder', () => {
  const start = scene({ dark: { a1: '' }, light: LIGHT });
  const position = after(start, '1 build a1', '2 move e5 e6', '1 build a1', '2 build e6');
  expect(darkBelief(position, 'speed')[0]).toBeCloseTo(1);
  expect(darkBelief(position, 'builder')[4]).toBeCloseTo(1);
});

test('a stone that spares a weak neighbour probably lacks the spear, but may be bluffing', () => {
  const start = scene({ dark: { e4: 'helmet3', a1: '' }, light: LIGHT });
  const strongSpear = (position) => sum(darkBelief(position, 'spear').slice(3));
  const spared = strongSpear(after(start, '1 build a1', '2 build l12'));
  expect(spared).toBeLessThan(strongSpear(start) / 4);
  expect(spared).toBeGreaterThan(0);
});

test('a stone that builds six at a time is expected to have a better spear than one that builds two', () => {
  const [strong, weak] = [6, 2].map((builder) => {
    const start = scene({ dark: { a1: '' }, light: { e5: `builder${builder} helmet3 axe2 spear2 cart2` } });
    return sum(darkBelief(after(start, '1 build a1', '2 build e5'), 'spear').slice(5));
  });
  expect(strong).toBeGreaterThan(1.3 * weak);
});
