import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { decide, thinkingAbout } from '../../../core/computer.ts';
import { isChanceNext, legalActions, seatsToAct } from '../../../core/position.ts';
import { seededRng } from '../../../core/rng.ts';
import { describeFairness } from '../../../core/testing/fairness.ts';
import { decodeWeights, encodeWeights } from '../../../network/weights.ts';
import { nar } from '../rules/index.ts';
import { WEIGHTS_URL } from './engine.ts';
import { loadOpponent } from './index.ts';
import { LEVELS } from './levels.ts';
import { repertoire } from './repertoire.ts';
import { randomSteps, samplePositions } from './testing/games.ts';
import { opponent, puzzle } from './testing/puzzle.ts';

const positions = samplePositions(100);
const views = positions.map((position) => nar.view(position.state, seatsToAct(position)[0]));
const few = (items) => items.filter((_, index) => index % 8 === 0);
const thinking = (level) => ({ level, rng: seededRng('test') });

describeFairness({
  game: nar,
  lengths: [14, 20, 26, 32, 40, 50, 60, 80],
  opponent: () => opponent,
  // The twin keeps the honest view's random stream, so that only what it sees can change its answer.
  peek: (state, seat, computer) =>
    opponent.choose(nar.openView(state, seat), thinkingAbout(nar.view(state, seat), computer)),
  // The twin plays at the last of these.
  levels: [1, 4, 5],
});

test('no weight of a network has grown towards what fixed point cannot hold', async () => {
  const [two, more] = decodeWeights(await readFile(WEIGHTS_URL));
  for (const network of [two, more]) expect(network.filter((weight) => Math.abs(weight) > 4)).toHaveLength(0);
});

test('the repertoire offers every level', () => {
  expect(repertoire.levels).toBe(LEVELS.length);
});

test.each([{ level: 1 }, { level: 2 }, { level: 4 }, { level: 1, style: 'greedy' }])(
  '%o gives a legal action and a chance in every variant',
  (computer) => {
    for (const view of views) {
      const { action, win } = decide(opponent, view, { ...computer, seed: 1 });
      expect(legalActions(nar, view)).toContain(action);
      expect(win).toBeGreaterThanOrEqual(0);
      expect(win).toBeLessThanOrEqual(1);
    }
  },
);

test('an answer does not depend on what was asked before', () => {
  const ask = (view) => decide(opponent, view, { level: 5, seed: 7 });
  const asked = few(views).slice(0, 5);
  expect(asked.toReversed().map(ask).reverse()).toEqual(asked.map(ask));
});

test('weigh values every legal action, best first', () => {
  for (const view of few(views)) {
    const legal = legalActions(nar, view);
    const verdicts = opponent.weigh(view, thinking(1));
    const wins = verdicts.map(({ win }) => win);
    expect(verdicts.map(({ action }) => action).sort()).toEqual(legal.sort());
    expect(wins).toEqual(wins.toSorted((a, b) => b - a));
  }
});

test('the top levels value a certain win at 1 and a certain loss at 0', () => {
  const state = puzzle({ tokens: 1, hand: 'JC', field: ['AH 2D'] }, { tokens: 1, hand: '3C 5D' });
  for (const level of [5, 6]) {
    expect(opponent.weigh(nar.view(state, 1), thinking(level))).toEqual([
      { action: 'play JC 2', win: 1, equity: 1, error: 0 },
      { action: 'use 1', win: 0, equity: -1, error: 0 },
    ]);
  }
});

const leading = { tokens: 8, hand: '6C', field: ['AH KC', '6S', 'KS'] };
const trailing = { tokens: 2, hand: '4C', field: ['TD', 'TS 9D 8C', '7H'] };

test('a forced action still says how the game stands', () => {
  const winOf = (state) => {
    const view = nar.view({ ...state, turn: { ...state.turn, draw: 'open' } }, 1);
    return opponent.choose(view, thinking(6));
  };
  expect(winOf(puzzle(leading, trailing))).toEqual({ action: 'draw', win: expect.closeTo(1, 1) });
  expect(winOf(puzzle(trailing, leading))).toEqual({ action: 'draw', win: expect.closeTo(0, 1) });
});

describe('a tie', () => {
  const accepts = (state, seat) => opponent.acceptsTie(nar.view(state, seat), thinking(4));

  test('is taken from behind and refused from ahead, in either turn', () => {
    expect([1, 2].map((seat) => accepts(puzzle(leading, trailing), seat))).toEqual([false, true]);
    expect([1, 2].map((seat) => accepts(puzzle(trailing, leading), seat))).toEqual([true, false]);
  });

  test('can be offered at any moment, even during the deal', () => {
    const steps = [...randomSteps({ Players: '3' }, 1, 100)].filter((_, index) => index % 9 === 0);
    expect(steps.some(({ position }) => isChanceNext(position))).toBe(true);
    for (const { position } of steps) expect(accepts(position.state, 2)).toBeTypeOf('boolean');
  });
});

describe('mistakes are named', () => {
  const state = puzzle(leading, trailing);
  const loadWith = (file, bytes) =>
    loadOpponent('nar', async (url) => (url.pathname.endsWith(file) ? bytes : readFile(url)));

  test('a seat that is not to act, or a level that does not exist', () => {
    expect(() => opponent.choose(nar.view(state, 2), thinking(4))).toThrow('Seat 2 has nothing to decide');
    expect(() => opponent.choose(nar.view(state, 1), thinking(7))).toThrow('levels 1 to 6');
  });

  test('a damaged file', async () => {
    await expect(loadWith('.bin', new Uint8Array(9))).rejects.toThrow(
      'weights.bin: it is not a weights file',
    );
    await expect(loadWith('.bin', encodeWeights([]))).rejects.toThrow('some other network');
    await expect(loadWith('.wasm', new Uint8Array(9))).rejects.toThrow('could not load engine.wasm');
  });
});
