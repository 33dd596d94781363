import { expect, test } from 'vitest';
import { beside, fitted, inColumns, rearranged, wrapped } from './layout.ts';
import { completeWord } from './terminal.ts';

const BOARD = ['   a   b   c', '1  .  D10  .', '2  L1  .   .'].join('\n');
const PICTURE = `${BOARD}\n\nDark stones\n\nDark to play.`;

test('prose breaks at spaces, and a long word is cut', () => {
  expect(wrapped('one two three four', 10)).toEqual(['one two', '  three', '  four']);
  expect(wrapped('x'.repeat(15), 10)).toEqual(['x'.repeat(10), `  ${'x'.repeat(5)}`]);
});

test('lists are read downwards, and notes go beneath in a narrow window', () => {
  expect(inColumns(['a', 'b', 'c'], 4)).toEqual(['a  c', 'b']);
  expect(beside(['go'], ['Move on'], 40)).toEqual(['go  Move on']);
  expect(beside(['go'], ['Move on'], 20)).toEqual(['go', '       Move on']);
});

test('a board loses only padding, and only as much as it must', () => {
  expect(fitted(BOARD, 12).join('\n')).toBe(BOARD);
  expect(fitted(BOARD, 10)).toEqual(['  a   b  c', '1 .  D10 .', '2 L1  .  .']);
});

test('gaps before walls go first, and a caption does not count', () => {
  expect(fitted(`10 11 |\n 1  2 |${' '.repeat(40)}home`, 6)[0]).toBe('10 11|');
});

test('in a short window the notes go beside the board, or else above it', () => {
  expect(rearranged(PICTURE, 40).split('\n')[0]).toBe('   a   b   c  Dark stones');
  expect(rearranged(PICTURE, 20)).toBe(`Dark stones\n\n${BOARD}\nDark to play.`);
});

test('completion offers the next word of every action that fits, in any letter case', () => {
  const legal = ['play 7H 1', 'play 7H 2', 'play 7S 1', 'draw'];
  expect(completeWord('p', legal)).toEqual([['play '], 'p']);
  expect(completeWord('play 7', legal)).toEqual([['7H ', '7S '], '7']);
  expect(completeWord('PLAY 7h ', legal)).toEqual([['1', '2'], '']);
});
