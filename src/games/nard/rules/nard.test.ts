import { describe, expect, test } from 'vitest';
import { begin, playChance, resultOf, viewOf } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import { seededRng } from '../../../core/rng.ts';
import { attempt, after as playOn } from '../../../core/testing/play.ts';
import { nard } from './index.ts';
import { menOf, playsOf, refusalOf, toPlay } from './testing/tables.ts';

describe('setting up', () => {
  test.each([
    [{}, '24:2 13:3 8:3 7:2 6:3 3:2'],
    [{ Layout: 'AncientGames' }, '24:2 13:3 8:3 7:3 6:2 3:2'],
  ])('%j lays out %s for both', (headers, side) => {
    expect(menOf(must(begin(nard, headers)))).toBe(`${side} / ${side}`);
  });

  test('men that a Position does not list are off', () => {
    const { men } = must(begin(nard, { Position: ' BAR:1  6 : 12/24:2 5:13' })).state;
    expect([men[0][25], men[0][6], men[0][0], men[1][0]]).toEqual([1, 12, 2, 0]);
  });

  test.each([
    ['6:16 / 6:15', 'position-count'],
    [' / 6:15', 'position-count'],
    ['24:1 / 1:2', 'position-shared'],
    ['6:1 6:2 / 6:15', 'position-repeat'],
    ['26:1 / 6:15', 'position-entry'],
    ['off:1 6:1 / 6:15', 'position-entry'],
    ['6:-1 / 6:15', 'position-entry'],
    ['6:15', 'position-form'],
    ['', 'position-form'],
  ])('Position "%s" is refused as %s', (Position, code) => {
    expect(begin(nard, { Position }).refusal).toMatchObject({ code, header: 'Position' });
  });

  test.each(['Layout', 'Doublets', 'BearOff'])('an unknown %s is refused by name', (header) => {
    expect(begin(nard, { [header]: 'thrice' }).refusal).toMatchObject({ code: 'header-choice', header });
  });

  test('the view carries the rules and the match score', () => {
    const view = viewOf(must(begin(nard, { Doublets: 'twice', Match: '5', Score: '3-1' })), 2);
    expect(view).toMatchObject({
      rules: { doublets: 'twice', bearOff: 'higher' },
      match: { goal: 5, score: [3, 1] },
    });
  });
});

describe('chance', () => {
  const thrower = playOn(must(begin(nard)), '* first 2');

  test('the starter throws afresh, so may open with a doublet', () => {
    expect(playOn(thrower, '* roll 4-4').state).toMatchObject({ mover: 2, dice: [4, 4] });
  });

  test('the dice come in either order and have six faces', () => {
    expect(must(attempt(thrower, '* roll 2-5')).entry.action).toBe('roll 5-2');
    expect(refusalOf(thrower, '* roll 7-1').code).toBe('unreadable-throw');
  });

  test('each chance event has its moment, and only chance makes it', () => {
    expect(refusalOf(must(begin(nard)), '* roll 6-5').code).toBe('first-due');
    expect(refusalOf(thrower, '* first 1').code).toBe('throw-due');
    expect(refusalOf(playOn(thrower, '* roll 6-5'), '2 roll 6-6').code).toBe('chance-only');
  });

  test('the 21 throws are listed with their odds, only when one is due', () => {
    const throws = nard.throws(thrower.state);
    expect(throws).toHaveLength(21);
    expect(throws.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1);
    expect(throws).toContainEqual({ action: { type: 'roll', dice: [3, 3] }, weight: 1 / 36 });
    expect(nard.throws(must(begin(nard)).state)).toEqual([]);
    expect(nard.throws(playOn(thrower, '* roll 6-5').state)).toEqual([]);
  });

  test('a throw takes one number for each die, which proofs of fairness rely on', () => {
    const numbers = [1, 4];
    const rng = { int: (bound) => (bound === 6 ? numbers.shift() : Number.NaN) };
    expect(playChance(thrower, rng).entry.action).toBe('roll 5-2');
  });

  test('either seat may start', () => {
    const starts = [1, 2, 3, 4, 5, 6].map(
      (seed) => playChance(must(begin(nard)), seededRng(seed)).entry.action,
    );
    expect(new Set(starts)).toEqual(new Set(['first 1', 'first 2']));
  });
});

describe('the legal plays', () => {
  test.each([
    ['a doublet is two moves', '20:1 / 1:15', '2-2', {}, ['move 20/18 18/16']],
    [
      'or four by the house rule',
      '20:1 / 1:15',
      '2-2',
      { Doublets: 'twice' },
      ['move 20/18 18/16 16/14 14/12'],
    ],
    ['a man needs an open point on its way', '24:1 / 7:2 6:2', '6-5', {}, ['pass']],
    ['a man on the bar holds up the rest', 'bar:1 13:2 / 6:2 5:2', '6-5', {}, ['pass']],
    ['all men on the bar enter first', 'bar:2 13:2 / 6:2', '6-5', {}, ['move bar/20']],
    [
      'nothing bears off with a man on the bar',
      'bar:1 2:3 / 6:15',
      '2-1',
      {},
      ['move bar/23 23/22', 'move bar/23 2/1'],
    ],
    ['a larger die bears off the highest man', '3:2 1:1 / 6:15', '6-5', {}, ['move 3/off 3/off']],
    ['unless bearing off is exact', '3:2 1:1 / 6:15', '6-5', { BearOff: 'exact' }, ['pass']],
    ['a die may move within home instead', '5:1 2:1 / 6:15', '4-2', {}, ['move 5/1 2/off', 'move 5/3 3/off']],
    ['the last man home may bear off at once', '8:1 1:1 / 6:15', '6-6', {}, ['move 8/2 2/off']],
    ['the last man may hit on its way off', '6:1 / 20:1', '6-1', {}, ['move 6/off', 'move 6/5* 5/off']],
  ])('%s', (_rule, position, dice, headers, plays) => {
    expect(playsOf(toPlay(nard, position, dice, headers)).sort()).toEqual(plays.toSorted());
  });
});

describe('refusals name the rule', () => {
  test.each([
    ['13:2 / 18:2', '6-5', 'move 13/7 13/8', 'point-closed'],
    ['13:2 / 1:2', '6-5', 'move 12/6 13/8', 'no-man'],
    ['13:2 / 1:2', '6-5', 'move 13/9 13/8', 'no-such-die'],
    ['13:3 / 1:2', '6-5', 'move 13/7 13/8 13/8', 'no-such-die'],
    ['13:2 / 1:2', '6-5', 'move 13/7', 'dice-unused'],
    ['13:2 / 1:2', '6-5', 'pass', 'must-move'],
    ['bar:1 13:2 / 1:2', '6-5', 'move 13/7 13/8', 'enter-first'],
    ['13:1 6:2 / 1:2', '6-5', 'move 6/off 13/8', 'not-all-home'],
    ['6:2 3:1 / 1:2', '6-5', 'move 6/off 3/off', 'higher-man'],
    ['24:1 8:1 / 6:2 12:2 23:2', '6-5', 'move 24/18 18/13', 'point-closed'],
  ])('%s with %s: %s is %s', (position, dice, action, code) => {
    expect(refusalOf(toPlay(nard, position, dice), `1 ${action}`).code).toBe(code);
  });

  test('a die may not be spent so that the other is stranded', () => {
    const position = toPlay(nard, '24:1 6:1 / 7:2', '6-5');
    expect(playsOf(position)).toEqual(['move 24/19 19/13']);
    expect(refusalOf(position, '1 move 6/1')).toEqual({ code: 'dice-unused', playable: 2 });
  });

  test('a seat waits for its turn', () => {
    expect(refusalOf(toPlay(nard, null, '6-5'), '2 move 24/13').code).toBe('not-your-turn');
  });
});

describe('faults that other programs have had', () => {
  test('when only one die can be played it is the larger', () => {
    const position = toPlay(nard, '24:1 1:14 / 12:2 5:13', '6-5');
    expect(playsOf(position)).toEqual(['move 24/18']);
    expect(refusalOf(position, '1 move 24/19')).toEqual({ code: 'larger-die', die: 6 });
  });

  test('the last man off ends the game with a die left', () => {
    const won = playOn(toPlay(nard, '1:1 / 6:15', '6-5'), '1 move 1/off');
    expect(resultOf(won)).toEqual({ winner: 1, reason: 'off', points: 1 });
  });

  test('the record marks a hit that the player did not', () => {
    const { entry, position } = must(attempt(toPlay(nard, '8:1 6:14 / 20:1 6:14', '3-1'), '1 move 8/5 6/5'));
    expect(entry.action).toBe('move 8/5* 6/5');
    expect(menOf(position)).toBe('6:13 5:2 / bar:1 6:14');
  });
});

describe('ending early', () => {
  test.each(['resign', 'timeout', 'forfeit'])('%s loses one point, in or out of turn', (reason) => {
    expect(resultOf(playOn(toPlay(nard, null, '6-5'), `2 ${reason}`))).toEqual({
      winner: 1,
      reason,
      points: 1,
    });
  });

  test('an agreed tie scores nothing', () => {
    const tied = playOn(toPlay(nard, null, '6-5'), '1 agree');
    expect(resultOf(tied)).toEqual({ winner: null, reason: 'agreement', points: 0 });
  });
});
