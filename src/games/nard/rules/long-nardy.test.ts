import { describe, expect, test } from 'vitest';
import { begin, playChance, resultOf } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import { after as playOn } from '../../../core/testing/play.ts';
import { longNardy } from './index.ts';
import { menOf, playsOf, refusalOf, toPlay } from './testing/tables.ts';

const ON_THE_HEADS = '24:15 / 24:15';

describe('the start', () => {
  const starter = playOn(must(begin(longNardy)), '* first 1');

  test('all men stand on the heads', () => {
    expect(menOf(starter)).toBe(ON_THE_HEADS);
  });

  test('the first throw is never a doublet, but the reply may be', () => {
    expect(refusalOf(starter, '* roll 4-4').code).toBe('opening-doublet');
    expect(refusalOf(playOn(starter, '* roll 6-5', '1 move 24/13'), '* roll 4-4')).toBeUndefined();
  });

  test('the 15 opening throws are equally likely, and listed so', () => {
    const thrown = Array.from({ length: 30 }, (_, way) => {
      const rng = { int: (bound) => (bound === 6 ? way % 6 : Math.floor(way / 6)) };
      return playChance(starter, rng).entry.action;
    });
    const listed = longNardy.throws(starter.state);
    expect(listed.map(({ weight }) => weight)).toEqual(Array(15).fill(1 / 15));
    const twice = listed.flatMap(({ action }) => [longNardy.format(action), longNardy.format(action)]);
    expect(thrown.sort()).toEqual(twice.sort());
  });

  test.each([
    ['bar:1 / 24:15', 'position-bar'],
    ['12:1 / 24:15', 'position-shared'],
    ['13:1 / 1:1', 'position-shared'],
  ])('Position "%s" is refused as %s', (Position, code) => {
    expect(begin(longNardy, { Position }).refusal).toMatchObject({ code, header: 'Position' });
  });

  test("Nard's options change nothing", () => {
    const { rules } = must(begin(longNardy, { Doublets: 'once', BearOff: 'exact' })).state;
    expect(rules).toMatchObject({ doublets: 'twice', bearOff: 'higher' });
  });
});

describe('the head', () => {
  test.each([
    ['6-5', ['move 24/18 18/13']],
    ['5-5', ['move 24/19 19/14 14/9 9/4']],
    ['6-6', ['move 24/18 24/18']],
    ['4-4', ['move 24/20 24/20 20/16 20/16']],
    ['3-3', ['move 24/21 24/21 21/18 21/18', 'move 24/21 24/21 21/18 18/15']],
  ])('a first %s plays %j', (dice, plays) => {
    expect(playsOf(toPlay(longNardy, ON_THE_HEADS, dice))).toEqual(plays);
  });

  test('a second man may not follow', () => {
    expect(refusalOf(toPlay(longNardy, null, '6-5'), '1 move 24/18 24/19')).toEqual({
      code: 'head-limit',
      most: 1,
    });
  });

  test('the exception needs all 15 still there', () => {
    expect(playsOf(toPlay(longNardy, '24:14 1:1 / 24:15', '6-6'))).toEqual(['move 24/18']);
  });
});

test('a single opposing man closes a point', () => {
  expect(playsOf(toPlay(longNardy, '24:15 / 24:14 21:1', '5-5'))).toEqual(['move 24/19 19/14']);
});

describe('the block', () => {
  const FIVE_IN_A_ROW = '24:6 23:2 22:2 21:2 20:2 3:1';

  test.each([
    ['is banned with no opposing man past it', '24:15', 'six-block'],
    ['is banned with an opposing man only up to it', '24:14 13:1', 'six-block'],
    ['is allowed once an opposing man is past it', '24:14 2:1', undefined],
    ['is allowed once an opposing man is off', '24:14', undefined],
  ])('%s', (_rule, theirs, code) => {
    const position = toPlay(longNardy, `${FIVE_IN_A_ROW} / ${theirs}`, '5-2');
    expect(refusalOf(position, '1 move 24/19 3/1')?.code).toBe(code);
  });

  test('is banned even in passing', () => {
    const position = toPlay(longNardy, '24:11 23:1 22:1 21:1 20:1 / 24:14 23:1', '5-5');
    expect(refusalOf(position, '1 move 24/4').code).toBe('six-block');
  });

  test("runs along the opponent's way, across the mover's own ends", () => {
    const position = toPlay(longNardy, '24:2 23:2 22:2 6:1 2:1 1:1 / 24:15', '3-1');
    expect(refusalOf(position, '1 move 6/3 22/21').code).toBe('six-block');
  });

  test("does not join the ends of the opponent's way", () => {
    const position = toPlay(longNardy, '24:2 15:2 14:2 13:2 12:1 11:1 / 20:15', '5-1');
    expect(refusalOf(position, '1 move 15/10 24/23')).toBeUndefined();
  });
});

describe('mars', () => {
  test.each([
    ['6:15', 'move 1/off', 1, 2],
    ['6:14', 'move 1/off', 1, 1],
    ['6:15', 'resign', 2, 2],
    ['6:15', 'timeout', 2, 2],
    ['6:15', 'resign', 1, 1],
  ])('against %s, %s by seat %i is worth %i', (theirs, action, seat, points) => {
    const ended = playOn(toPlay(longNardy, `1:1 / ${theirs}`, '6-5'), `${seat} ${action}`);
    expect(resultOf(ended).points).toBe(points);
  });
});
