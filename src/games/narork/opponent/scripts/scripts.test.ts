import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { repertoire } from '../repertoire.ts';
import { gameBetween } from '../testing/games.ts';
import { SCRIPTS } from './strategies.ts';

test('every yardstick has a script', () => {
  expect([...SCRIPTS.keys()]).toEqual(repertoire.yardsticks);
});

// Published scores are against these very players. A change of play needs a new name, not a new digest.
test.each([
  ['striking-script', 'castling-script', '15debe50ffe3ad25'],
  ['castling-script', 'advancing-script', 'a2687d4aa0bd2dc3'],
  ['advancing-script', 'striking-script', 'ea742b2826cc96cc'],
])('%s against %s is frozen', (dark, light, digest) => {
  const steps = gameBetween([{ style: dark }, { style: light }], { TurnLimit: '120' }, 'frozen');
  const actions = steps.map(({ entry }) => entry.action).join('\n');
  expect(createHash('sha256').update(actions).digest('hex').slice(0, 16)).toBe(digest);
});
