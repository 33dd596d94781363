import { describe, expect, test } from 'vitest';
import { begin, legalBySeat } from '../../../core/position.ts';
import { attempt } from '../../../core/testing/play.ts';
import { effectOf } from './effects.ts';
import { nar } from './index.ts';
import { cards, played, refusalOf, scene } from './testing/scene.ts';

const published = (position) => nar.publish(position.state);

describe('modifiers', () => {
  test.each([
    ['AH', 'gain', 1],
    ['AH 2C', 'gain', 2],
    ['AS 2H 3C', 'gain', 3],
    ['AC 2D 3S', 'gain', 3],
    ['AH 2S 3H', 'gain', 1],
    ['AH 2D 3H', 'gain', 1],
    ['AC 2S', 'lose', 1],
    ['AH 2C 3S', 'lose', 2],
    ['AH 2D 3S', 'lose', 2],
  ])('%s is "%s" at power %i', (stack, ability, power) => {
    expect(effectOf(cards(stack))).toMatchObject({ ability, power });
  });

  test.each(['AC 2H', 'AS 2D', 'AD 2C 3H', 'AH 2S 3C', 'AH 2D 3C'])('%s is null', (stack) => {
    expect(effectOf(cards(stack))).toBeNull();
  });
});

describe('the limit on firings', () => {
  const late = scene([{ hand: '4D', field: 'AH 2S 3H | JC | 5D' }, {}], { turn: { firings: 23 } });

  test('after 24 no ability is possible', () => {
    expect(refusalOf(late, '1 use 2, 1 use 1').code).toBe('too-many-firings');
  });

  test('a completion fires only up to the limit, and still draws', () => {
    const done = played(late, '1 play 4D 1: KC');
    expect(published(done)).toMatchObject({ tokens: [6, 5], hands: [['KC'], []] });
    expect(legalBySeat(done)).toEqual({ 1: ['end'] });
  });
});

describe('an empty deck', () => {
  test('is refilled as a card is called for, before the card is named', () => {
    const called = played(scene([{ field: '5H' }, {}], { deck: '' }), '1 use 1');
    expect(published(called)).toMatchObject({ deck: 51, refuse: [] });
  });

  test('is refilled before a last card that fits nowhere is discarded', () => {
    const full = scene([{ field: '9H | KC | KD' }, {}], { deck: '4S' });
    expect(published(played(full, '1 use 1: 4S'))).toMatchObject({ deck: 48, refuse: ['4S'] });
  });
});

describe('leaving', () => {
  test('a completion set off by a firing goes on when the opponent it named leaves', () => {
    const queen = scene([{ hand: '6S', field: '8H 9D TS | QC KD AC' }, { hand: '2H 3H' }, {}]);
    const left = played(queen, '1 use 1: 2H, 1 play 2H 2, 2 resign');
    expect(legalBySeat(left)).toEqual({ 1: ['play 6S 2'] });
    expect(played(left, '1 play 6S 2: 5C').state.tasks).toEqual([]);
  });

  test('a reversed King names the one opponent who is left', () => {
    const named = played(scene([{ field: 'KH KD' }, {}, {}]), '1 use 1, 2 resign');
    expect(named.state.players[0].field[0].ward).toBe(3);
    expect(legalBySeat(named)).toEqual({ 1: ['end'] });
  });

  test('those who qualify are counted again after the defences have changed', () => {
    // Seat 1's own reversed King moves from its ward, seat 4, to seat 2. Then only seat 3 is undefended.
    const table = scene([{ field: 'JC | KH KD' }, {}, {}, { field: 'KS' }]);
    const left = played(table, '1 use 2, 1 target 4, 1 use 1, 4 resign');
    expect(published(left).tokens).toEqual([5, 5, 4, 0]);
    expect(left.state.tasks).toEqual([]);
  });

  test('a turn cut short counts towards the turn limit', () => {
    const last = scene([{}, {}, {}], { headers: { TurnLimit: '5' } });
    expect(played(last, '1 resign').state.result).toEqual({ winner: null, reason: 'limit' });
  });

  test("the winner's turned-up card stays up when a bystander's resignation ends the game", () => {
    const won = played(scene([{ field: '9H' }, {}]), '1 use 1: 4S, 2 resign');
    expect(published(won)).toMatchObject({ deck: 50, refuse: [] });
  });

  test('those who are out cannot resign, and only those who are in can agree a tie', () => {
    const table = played(scene([{}, {}, {}]), '4 join, 3 resign');
    expect(refusalOf(table, '3 resign').code).toBe('seat-out');
    expect(refusalOf(table, '4 agree').code).toBe('seat-waiting');
  });
});

describe('refusals name their cause', () => {
  const table = scene([{ hand: '2H 9C', field: 'AH | JC | 3C' }, { field: 'KS KH | 6D 7S' }]);

  test.each([
    ['1 play 2H 1', { code: 'same-suit', top: 'AH' }],
    ['1 play 9C 1', { code: 'wrong-rank', ranks: ['K', 'A', '2'] }],
    ['1 play 9D 1', { code: 'not-in-hand' }],
    ['1 use 2', { code: 'defended', by: [{ seat: 2, place: 1, card: 'KS', level: 2 }] }],
    ['1 use 3', { code: 'defended', by: [{ card: '6D' }, { card: 'KS' }] }],
    ['1 end', { code: 'turn-unfinished', draw: false, play: true, places: [1] }],
    ['1 draw', { code: 'already-drawn' }],
    ['1 use 4', { code: 'no-such-place' }],
    ['1 play 1H 1', { code: 'unknown-card' }],
    ['1 target 2', { code: 'wrong-step' }],
    ['2 draw', { code: 'not-your-move', seat: 1 }],
    ['4 join', { code: 'join-seat', seat: 3 }],
  ])('%s', (line, refusal) => {
    expect(refusalOf(table, line)).toMatchObject(refusal);
  });

  test('a clash is put down to Goal if it was given, and otherwise to Tokens', () => {
    expect(begin(nar, { Goal: '5' }).refusal.header).toBe('Goal');
    expect(begin(nar, { Tokens: '10' }).refusal.header).toBe('Tokens');
  });
});

test('a card may be written with 10 and a suit sign', () => {
  expect(attempt(scene([{ hand: 'TH' }, {}]), '1 PLAY 10♥️ 1').value.entry.action).toBe('play TH 1');
});

test('only steps that show a hidden card stop an undo', () => {
  const table = scene([{ hand: '2C', field: 'AH | 4S' }, { hand: 'KD' }], { turn: { draw: 'open' } });
  const reveals = (position, line) =>
    attempt(position, line).value.entry.events.some((event) => nar.reveals(event, 1));
  expect(reveals(table, '1 play 2C 1')).toBe(false);
  expect(reveals(table, '1 use 1')).toBe(false);
  expect(reveals(played(table, '1 draw'), '* card 9S')).toBe(true);
  expect(reveals(played(table, '1 use 2'), '* card KD')).toBe(true);
});
