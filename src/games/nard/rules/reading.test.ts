import { expect, test } from 'vitest';
import { must } from '../../../core/result.ts';
import { attempt } from '../../../core/testing/play.ts';
import { nard } from './index.ts';
import { refusalOf, toPlay } from './testing/tables.ts';

test.each([
  ['steps in any order', '24:1 / 2:15', '6-5', '18/13 24/18', '24/18 18/13'],
  ['either way to one position', '24:1 / 2:15', '6-5', '24/19 19/13', '24/18 18/13'],
  ['a repeated step', '13:2 / 1:15', '6-6', '13/7(2)', '13/7 13/7'],
  ['a repeated hit', '13:2 / 18:1', '6-6', '13/7*(2)', '13/7* 13/7'],
  ['a repeated way of two dice', '13:2 / 1:15', '2-2', '13/9(2)', '13/11 13/11 11/9 11/9'],
  ['25 for the bar', 'bar:1 / 1:15', '3-2', '25/22 22/20', 'bar/22 22/20'],
  ['0 for off', '6:2 5:1 / 1:15', '6-5', '6/0 5/0', '6/off 5/off'],
  ['a chain with a hit on the way', '24:1 / 7:1 2:14', '6-5', '24/18*/13', '24/18* 18/13'],
  ['a long way, by the side that does not hit', '24:1 / 7:1 2:14', '6-5', '24/13', '24/19 19/13'],
  ['a long way that has to hit', '24:1 / 7:1 6:2', '6-5', '24/13', '24/18* 18/13'],
  ['a way off that takes both dice', '6:1 1:1 / 1:15', '6-1', '6/off', '6/5 5/off'],
  ['the last man off, with no needless hit', '6:1 / 20:1', '6-1', '6/off', '6/off'],
  ['the mark on either man that lands on a hit', '8:1 6:1 / 20:1', '3-1', '6/5* 8/5', '8/5* 6/5'],
  ['stray spaces and commas', '13:2 / 1:15', '6-5', '13 / 7, 13/8', '13/7 13/8'],
])('reads %s', (_form, position, dice, written, spelt) => {
  const before = toPlay(nard, position, dice, { Doublets: dice === '2-2' ? 'twice' : 'once' });
  expect(must(attempt(before, `1 move ${written}`)).entry.action).toBe(`move ${spelt}`);
});

test.each([
  ['move 24/13', 'ambiguous-hit'],
  ['move 24/18/13*', 'no-hit'],
  ['move 13/24', 'backwards'],
  ['move 24/24', 'backwards'],
  ['move 26/20', 'unreadable-step'],
  ['move 24', 'unreadable-step'],
  ['move 24*/18', 'unreadable-step'],
  ['move 24/18(0)', 'unreadable-step'],
  ['move 24/18(5)', 'too-many-steps'],
  ['move', 'empty-move'],
  ['pass now', 'unknown-action'],
])('refuses "%s" as %s', (action, code) => {
  expect(refusalOf(toPlay(nard, '24:1 / 7:1 6:1 2:13', '6-5'), `1 ${action}`).code).toBe(code);
});
