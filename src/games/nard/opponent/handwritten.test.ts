import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { longNardy, nard } from '../rules/index.ts';
import { weighByHand } from './handwritten.ts';
import { viewsOfRandomGame } from './testing/engines.ts';

test('the yardstick still makes the plays that it was frozen with', () => {
  const views = [nard, longNardy].flatMap((game) => viewsOfRandomGame(game, {}, 1));
  const plays = views.map((view) => weighByHand(view)[0].action).join();
  expect(createHash('sha256').update(plays).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"4538e7756df1ab75"`,
  );
});
