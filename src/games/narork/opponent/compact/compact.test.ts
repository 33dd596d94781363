import { expect, test } from 'vitest';
import { act, legalActions } from '../../../../core/position.ts';
import { must } from '../../../../core/result.ts';
import { seededRng } from '../../../../core/rng.ts';
import { cardsOf, countOf, MOST_CARDS, narork, randomHand, sticksOn, stonesLeft } from '../../rules/index.ts';
import { Tactics } from '../search/tactics.ts';
import { PLAIN, STYLES } from '../styles.ts';
import { assortedTurns, moverView, peekingView } from '../testing/games.ts';
import { dealOut } from './deal-out.ts';
import { OURS } from './field.ts';
import { nameOf } from './grid.ts';
import { sightOf } from './sight.ts';
import { strikesOf } from './strikes.ts';
import { felled, turnsOf, turnText } from './turns.ts';

const positions = assortedTurns(7);
const openField = ({ state }, seat = state.mover) => sightOf(peekingView(state, seat)).field;
const played = (position, action) => must(act(position, position.state.mover, action)).position;
const turnsOfKind = (field, kind) => turnsOf(field).filter((turn) => turn.kind === kind);

test('the turns are the legal ones, with each pile cut only by everyone beside it', () => {
  for (const position of positions) {
    const view = moverView(position);
    const legal = legalActions(narork, view);
    const isOutdone = (action) =>
      action.startsWith('destroy') &&
      legal.some(
        (other) => other.startsWith(`destroy ${action.split(' ')[1]} `) && other.length > action.length,
      );
    const { field } = sightOf(view);
    const turns = turnsOf(field).map((turn) => turnText(field, turn));
    expect(turns.sort()).toEqual(legal.filter((action) => !isOutdone(action)).sort());
  }
});

test('a stone falls just when the rules remove it, and the best strike is the one that does', () => {
  const outcomes = new Set();
  for (const position of positions) {
    const field = openField(position);
    const enemy = 3 - position.state.mover;
    for (const turn of turnsOfKind(field, 'attack')) {
      const named = played(position, turnText(field, turn));
      const [strike] = strikesOf(moverView(named));
      const { state } = played(named, strike.action);
      const removed = stonesLeft(state, enemy) < stonesLeft(position.state, enemy);
      expect([field.canFall(turn.stone), strike.removes]).toEqual([removed, removed]);
      outcomes.add(removed);
      if (!removed) continue;
      const cell = field.lift(turn.stone);
      expect(field.hasWon(OURS)).toBe(state.result?.winner === position.state.mover);
      field.drop(turn.stone, cell);
    }
  }
  expect(outcomes.size).toBe(2);
});

test('building and destroying change a pile as the rules do', () => {
  for (const position of positions) {
    const field = openField(position);
    for (const turn of [...turnsOfKind(field, 'build'), ...turnsOfKind(field, 'destroy')]) {
      const cell = turn.cell ?? field.cell[turn.stone];
      const change = turn.kind === 'build' ? field.buildable(turn.stone) : -felled(field, cell, turn.by);
      const { state } = played(position, turnText(field, turn));
      expect(sticksOn(state, nameOf(cell))).toBe(field.sticks[cell] + change);
    }
  }
});

test('a field that is changed in place equals one built afresh, and a search leaves it as it was', () => {
  const rng = seededRng('in place');
  for (const position of positions.filter((_, index) => index % 10 === 0)) {
    const field = openField(position);
    const tactics = new Tactics(field, 100);
    tactics.worth.fill(100);
    for (const turn of turnsOf(field)) tactics.outcomeOf(turn, [1, 1], 200);
    expect(field).toEqual(openField(position));

    const moves = turnsOfKind(field, 'move');
    const move = moves[rng.int(moves.length)];
    const next = played(position, turnText(field, move));
    field.move(move.stone, move.to);
    expect(field).toEqual(openField(next, position.state.mover));
  }
});

test('every recipe finds room for every card of a hand', () => {
  const rng = seededRng('recipes');
  const crowded = ['helmet', 'spear', 'cart'].flatMap((suit) =>
    [2, 2, 3, 3, 4, 4, 5, 5, 6, 6].map((value) => suit + value),
  );
  const hands = [[], [...crowded, 'axe2', 'builder2', 'rifle2', 'speed2', 'spy', 'spy']];
  for (let i = 0; i < 60; i++) hands.push(randomHand(36, rng));
  for (const recipe of [PLAIN, ...STYLES.values()].flatMap(({ recipes }) => recipes)) {
    for (const hand of hands) {
      const loadout = dealOut(hand, recipe, 3, rng);
      expect(loadout.flatMap((gear) => cardsOf(gear)).sort()).toEqual(hand.toSorted());
      expect(Math.max(...loadout.map(countOf))).toBeLessThanOrEqual(MOST_CARDS);
    }
  }
});
