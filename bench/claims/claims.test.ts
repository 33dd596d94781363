import { expect, test } from 'vitest';
import { fraction, seededRng } from '../../src/core/rng.ts';
import { cardsOf, randomHand, randomLoadout } from '../../src/games/narork/rules/index.ts';
import { difference, mean, relativeChange, share } from './estimates.ts';
import { markdownOf, plotOf } from './findings.ts';
import { firstToTrail } from './nar.ts';
import { archetypeFinding, redrawFindings, redrawStudy } from './narork-hands.ts';
import { regress } from './regression.ts';

const holds = ({ low, high }, value) => low <= value && value <= high;

test('a regression parts tangled causes, and its intervals hold the truth about 95 times in 100', () => {
  const rng = seededRng('regression');
  const row = () => {
    const cause = rng.int(5);
    const bystander = cause + rng.int(3);
    return { outcome: Number(fraction(rng) < 0.2 + 0.1 * cause), causes: [cause, bystander] };
  };
  const fits = Array.from({ length: 400 }, () => regress(Array.from({ length: 200 }, row)));
  for (const [change, truth] of [
    [[1], 0.1],
    [[0, 1], 0],
    [[2, -1], 0.2],
  ]) {
    expect(fits.filter((effect) => holds(effect(change), truth)).length / fits.length).toBeCloseTo(0.95, 1);
  }
});

test('nothing is estimated from too little', () => {
  expect(regress([{ outcome: 1, causes: [1] }])([1])).toBeNull();
  expect(regress(Array.from({ length: 50 }, (_, i) => ({ outcome: i % 2, causes: [0] })))([1])).toBeNull();
  expect(difference(mean([1, 2]), share([]))).toBeNull();
});

test('two estimates are compared with both their errors', () => {
  const before = { value: 100, low: 97, high: 103 };
  const after = { value: 80, low: 76, high: 84 };
  expect(difference(after, before)).toEqual({ value: -20, low: -25, high: -15 });
  expect(relativeChange(after, before).low).toBeCloseTo(-0.245, 3);
});

test('a deficit counts only if a turn begins with it', () => {
  const gain = { type: 'tokens', owner: 1, tokens: 8 };
  expect(firstToTrail([gain], 5)).toBeNull();
  expect(firstToTrail([gain, { type: 'turn-began' }], 5)).toBe(2);
});

const SETTINGS = { seed: 1, level: 1, ladder: [1], turnLimit: 1 };

test('the redraw study deals every pair of hand sizes in a round', async () => {
  const games = await Promise.all([0, 1, 2, 3].map(redrawStudy(SETTINGS).play));
  const sizes = games.map(({ stones }) => stones.map((cards) => cards.flat().length).join());
  expect(sizes).toEqual(['36,36', '30,36', '36,30', '30,30']);
  expect(markdownOf(redrawFindings(games)[0], null)).toContain('too few games');
});

test('an archetype that is made to win is found, and others are not', () => {
  const isWarrior = (cards) =>
    ['helmet', 'spear'].every((suit) => cards.some((card) => card.match(`${suit}[56]`)));
  const rng = seededRng('archetypes');
  const games = Array.from({ length: 250 }, () => {
    const stones = [1, 2].map(() => randomLoadout(randomHand(36, rng), rng).map((gear) => cardsOf(gear)));
    const [dark, light] = stones.map((army) => army.filter(isWarrior).length);
    return { stones, darkScore: Number(fraction(rng) < 0.5 + 0.2 * (dark - light)) };
  });
  const finding = archetypeFinding(games);
  const effectOf = (name) => finding.lines.find(({ label }) => label === name).estimate;
  expect(holds(effectOf('Warrior'), 0.2)).toBe(true);
  expect(effectOf('Warrior').low).toBeGreaterThan(0);
  expect(holds(effectOf('Cannon'), 0)).toBe(true);
  expect(plotOf(finding)).toContain('>Warrior<');
});
