import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { deal } from '../../../../training/nar/deal.ts';
import { spell } from './compact/actions.ts';
import { Luck } from './compact/luck.ts';
import { isChanceNext, perform, performChance } from './compact/perform.ts';
import { Phase, World } from './compact/world.ts';
import { GreedyJudge } from './greedy.ts';
import { OnePly } from './one-ply.ts';

test('the yardstick is frozen: it plays these games as it always has', () => {
  const greedy = new OnePly(new GreedyJudge());
  const [world, luck] = [new World(), new Luck()];
  const played = createHash('sha256');
  for (let game = 0; game < 60; game++) {
    deal(world, { players: 2 + (game % 3), tokens: 5, goal: 10, doubleOpening: true }, luck);
    while (world.phase !== Phase.over) {
      if (isChanceNext(world)) performChance(world, luck.card(world));
      else {
        const action = greedy.choose(world);
        played.update(spell(action));
        perform(world, action);
      }
    }
  }
  expect(played.digest('hex')).toMatchInlineSnapshot(
    `"a825bdfff15e34797e14083c11aaaa4f826c4300fbabf9df960d84fbe42378ae"`,
  );
});
