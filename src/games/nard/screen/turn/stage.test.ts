import { describe, expect, test } from 'vitest';
import { currentTurn, formatSteps, isFinished, longNardy, menBySeat, nard, OFF } from '../../rules/index.ts';
import { menOf, toPlay } from '../../rules/testing/tables.ts';
import { carry, openStage, playDie, swapDice, takeBack, tap } from './stage.ts';

function stageOf(position, dice, game = nard) {
  return openStage(currentTurn(toPlay(game, position, dice).state));
}

const taps = (stage, ...points) => points.reduce((before, point) => tap(before, point, true), stage);
const played = (stage) => formatSteps(stage.turn.steps);
const standing = (stage) => menOf({ state: { men: menBySeat(stage.turn, 1) } });

describe('a tap on a man', () => {
  test('plays the larger die, or the smaller once the dice are swapped', () => {
    expect(played(taps(stageOf(null, '5-2'), 13))).toBe('13/8');
    expect(played(taps(swapDice(stageOf(null, '5-2')), 13))).toBe('13/11');
  });

  test('plays the other die when the first cannot be played', () => {
    expect(played(taps(stageOf(null, '6-4'), 24))).toBe('24/20');
  });

  test('may pick it up instead, to be put down or moved by a second tap', () => {
    const held = tap(stageOf(null, '5-2'), 13, false);
    expect([held.held, played(held)]).toEqual([13, '']);
    expect(played(tap(held, 6, false))).toBe('13/8 8/6');
    expect(played(tap(held, 13, false))).toBe('13/8');
  });

  test.each([
    [null, '6-5', nard, [24], 'points 18 and 19 are both closed', 'moving'],
    ['bar:1 13:2 / 6:2', '6-5', nard, [13], 'must enter', 'hitting-and-entering'],
    ['24:1 6:1 / 7:2', '6-5', nard, [6], 'use both', 'playing-the-whole-throw'],
    [null, '6-5', longNardy, [24, 24], 'Only one man may leave the head', 'the-head'],
    ['24:2 23:2 22:2 21:2 20:2 / 24:15', '5-5', longNardy, [24], 'six points in a row', 'the-block'],
  ])('that cannot move names the rule (%#)', (position, dice, game, points, text, rule) => {
    expect(taps(stageOf(position, dice, game), ...points).notice).toEqual({
      text: expect.stringContaining(text),
      rule,
    });
  });
});

describe('a tap elsewhere', () => {
  test('brings the only man that can get there', () => {
    expect(played(taps(stageOf(null, '5-2'), 11))).toBe('13/11');
  });

  test('asks for the man when several could', () => {
    expect(taps(stageOf(null, '3-1'), 5).notice.text).toMatch(/More than one man/);
  });

  test('bears off from the tray', () => {
    expect(played(taps(stageOf('6:1 3:2 / 6:2', '6-3'), OFF, OFF))).toBe('6/off 3/off');
  });

  test('says that a point is closed', () => {
    expect(taps(stageOf(null, '6-5'), 18).notice.text).toMatch(/Point 18 is closed/);
  });
});

describe('two ways to one point', () => {
  test('are a question when only one of them hits', () => {
    const asked = carry(stageOf('24:1 / 7:1 2:14', '6-5'), 24, 13);
    expect([played(asked), asked.fork.length]).toEqual(['', 2]);
    expect(played(taps(asked, 18))).toBe('24/18* 18/13');
    expect(played(taps(asked, 19))).toBe('24/19 19/13');
  });

  test('are no question when they come to the same', () => {
    expect(played(carry(stageOf('24:1 / 2:15', '6-5'), 24, 13))).toBe('24/18 18/13');
  });
});

describe('faults that other programs have had', () => {
  test('a forced larger die is enforced on the board, even with the dice swapped', () => {
    const stage = stageOf('24:1 1:14 / 12:2 5:13', '6-5');
    expect(carry(stage, 24, 19).notice.text).toMatch(/must be the larger/);
    expect(playDie(stage, 24, [5]).notice.text).toMatch(/must be the larger/);
    expect(played(taps(swapDice(stage), 24))).toBe('24/18');
  });

  test('undoing a hit leaves 15 men and an empty bar', () => {
    const hit = taps(stageOf('8:1 6:14 / 20:1 6:14', '3-1'), 8);
    expect(standing(hit)).toBe('6:14 5:1 / bar:1 6:14');
    expect(standing(takeBack(hit))).toBe('8:1 6:14 / 20:1 6:14');
  });

  test('the last die can still be undone', () => {
    const finished = taps(stageOf(null, '6-5'), 13, 13);
    expect(isFinished(finished.turn)).toBe(true);
    expect(played(takeBack(finished))).toBe('13/7');
  });

  test('no die is left to dismiss after the last man', () => {
    expect(taps(stageOf('1:1 / 6:15', '6-5'), 1).turn.dice).toEqual([]);
  });
});
