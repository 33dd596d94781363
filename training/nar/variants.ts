import type { Luck } from '../../src/games/nar/opponent/compact/luck.ts';
import type { Variant } from './deal.ts';

/** Tokens and goals, as often as they are trained. Null stands for any that the rules allow. */
const STAKES = [[5, 10], [5, 10], [5, 10], [5, 10], [5, 10], [5, 10], [3, 10], [5, 12], [3, 12], null];
const MOST_TOKENS = 20;
const HIGHEST_GOAL = 40;

export function randomVariant(players: number, luck: Luck): Variant {
  const [tokens, goal] = STAKES[luck.int(STAKES.length)] ?? anyStakes(luck);
  return { players, tokens, goal, doubleOpening: luck.int(4) > 0 };
}

/** Short races come up more often, since long ones end in them. */
function anyStakes(luck: Luck): [number, number] {
  const tokens = 1 + luck.int(1 + luck.int(MOST_TOKENS));
  return [tokens, tokens + 1 + luck.int(1 + luck.int(HIGHEST_GOAL - tokens))];
}
