import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { act, legalActions } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import { formatAction, narork, stonesLeft } from '../rules/index.ts';
import { loadEngine, WEIGHTS_URL } from './engine.ts';
import { UNBOUNDED } from './rank.ts';
import { strikesOf } from './strikes.ts';
import { WEIGHTS } from './styles.ts';
import { assortedTurns, engine, moverView, peekingView } from './testing/games.ts';
import { actionOf, kindOf, traceOf } from './turns.ts';

const positions = assortedTurns(9);
const played = (position, action) => must(act(position, position.state.mover, action)).position;
const textOf = (view, turn) => formatAction(actionOf(view, turn));

test('the turns are the legal ones, with each pile cut only by everyone beside it', () => {
  for (const position of positions) {
    const view = moverView(position);
    const legal = legalActions(narork, view);
    const isOutdone = (action) =>
      action.startsWith('destroy') &&
      legal.some(
        (other) => other.startsWith(`destroy ${action.split(' ')[1]} `) && other.length > action.length,
      );
    engine.set(view, WEIGHTS);
    const turns = engine.turns().map((turn) => textOf(view, turn));
    expect(turns.sort()).toEqual(legal.filter((action) => !isOutdone(action)).sort());
  }
});

test('with every card known, a turn is valued as the position that the rules make of it', () => {
  // These weights do not change with the lead or the count of turns.
  const weights = { ...WEIGHTS, pressing: 0, impatience: 0, initiative: 0, curiosity: 0 };
  const kinds = new Set();
  for (const position of positions.filter((_, index) => index % 4 === 0)) {
    const seat = position.state.mover;
    const fresh = (state) => ({ ...peekingView(state, seat), turns: [0, 0], lastRemoval: 0 });
    const view = fresh(position.state);
    engine.set(view, weights);
    engine.kernel.beginSearch();
    const turns = engine.turns().filter((turn, index) => index % 7 === 0 || kindOf(turn) === 'attack');
    const values = turns.map((turn) => engine.kernel.valueOfTurn(turn, 0, -UNBOUNDED));
    for (const [index, turn] of turns.entries()) {
      let next = played(position, textOf(view, turn));
      if (next.state.target) next = played(next, strikesOf(moverView(next))[0].action);
      const removed = stonesLeft(next.state, 3 - seat) < stonesLeft(position.state, 3 - seat);
      if (Math.abs(stonesLeft(next.state, 1) - stonesLeft(next.state, 2)) > 3 || next.state.result) continue;
      if (!removed) expect(next.state.sides[seat - 1].recent.at(-1)).toBe(traceOf(view, turn));
      // What the turn showed the enemy of our cards is not the search's concern.
      const { sides, ...rest } = fresh(next.state);
      const own = sides[seat - 1].stones.map((stone, n) => ({
        ...stone,
        known: view.sides[seat - 1].stones[n].known,
      }));
      engine.set({ ...rest, sides: sides.with(seat - 1, { ...sides[seat - 1], stones: own }) }, weights);
      expect(engine.kernel.beginSearch(), textOf(view, turn)).toBeCloseTo(values[index], 3);
      kinds.add(removed ? 'removal' : kindOf(turn));
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['move', 'build', 'destroy', 'attack', 'removal']));
});

test('a deep search and the marches leave the position as it was', () => {
  for (const position of positions.filter((_, index) => index % 6 === 0)) {
    engine.set(moverView(position), WEIGHTS);
    const before = engine.kernel.beginSearch();
    const turns = [
      ...engine.turns().slice(-3),
      ...engine
        .marches()
        .slice(0, 2)
        .map(({ whole }) => whole),
    ];
    for (const turn of turns) engine.kernel.valueOfTurn(turn, 3, -UNBOUNDED);
    expect(engine.kernel.beginSearch()).toBe(before);
  }
});

test('damaged weights are refused by name', async () => {
  const cutShort = async (url) => (await readFile(url)).subarray(url === WEIGHTS_URL ? 9 : 0);
  await expect(loadEngine(cutShort)).rejects.toThrow('could not load weights.bin: it is not a weights file');
});
