import { EFFECTS, Effect, effects, heights, powers } from './compact/stacks.ts';
import { HAND_LIMIT, PLACES, type World } from './compact/world.ts';
import { TokenFlow } from './flow.ts';
import type { Judge } from './one-ply.ts';

// The yardstick's score, in tokens. It was tuned in self-play and is frozen: published figures rest on it.

const EFFECT_WORTH: Record<keyof typeof Effect, number> = {
  ace: 3.22,
  reversedAce: -3.13,
  two: 3.19,
  reversedTwo: -1.3,
  three: -1.42,
  reversedThree: 0.54,
  four: 0.49,
  reversedFour: 0.14,
  five: 1.71,
  reversedFive: -1.3,
  six: 0.35,
  reversedSix: -0.09,
  seven: 0.34,
  reversedSeven: 1.53,
  eight: 3.8,
  reversedEight: 1.07,
  nine: -0.24,
  reversedNine: -1.34,
  ten: 0.14,
  reversedTen: -0.68,
  jack: 1.9,
  reversedJack: -3.43,
  queen: -0.63,
  reversedQueen: 1.36,
  king: 0.74,
  reversedKing: -0.49,
  nothing: -0.28,
};
/** How much of an effect's worth each further point of power adds. */
const POWER_SHARE = 0.79;
const HEIGHT_WORTH = [0, -1.84, -1.83, -0.63];
const CARD_WORTH = 0.24;
const INCOME_WORTH = 2.06;
const NEXT_ROUND_WIN = 4.71;
const NEXT_ROUND_LOSS = 4.6;
const DECIDED_THIS_TURN = 20;
/** The lead that multiplies the odds of winning by e. It changes no choice. */
const LEAD_SCALE = 8;

const effectWorths = new Float64Array(EFFECTS);
for (const [name, worth] of Object.entries(EFFECT_WORTH))
  effectWorths[Effect[name as keyof typeof Effect]] = worth;

export class GreedyJudge implements Judge {
  private readonly flow = new TokenFlow();

  value(world: World, seat: number): number {
    this.flow.measure(world, seat);
    let total = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let other = world.after(seat); other !== seat; other = world.after(other)) {
      const worth = this.worth(world, other);
      total += worth;
      best = Math.max(best, worth);
    }
    const opponents = world.playerCount - 1;
    const lead = this.worth(world, seat) - (best + total / opponents) / 2;
    return 1 / (1 + opponents * Math.exp(-lead / LEAD_SCALE));
  }

  private worth(world: World, seat: number): number {
    const tokens = world.tokens[seat] + this.flow.thisTurn[seat];
    const income = this.flow.perRound[seat];
    let worth = tokens + INCOME_WORTH * income + CARD_WORTH * Math.min(HAND_LIMIT, world.sizes[seat]);
    if (tokens >= world.goal) worth += DECIDED_THIS_TURN;
    else if (tokens + income >= world.goal) worth += NEXT_ROUND_WIN;
    if (tokens <= 0) worth -= DECIDED_THIS_TURN;
    else if (tokens + income <= 0) worth -= NEXT_ROUND_LOSS;
    for (let place = 0; place < PLACES; place++) worth += stackWorth(world.stacks[seat * PLACES + place]);
    return worth;
  }
}

function stackWorth(stack: number): number {
  if (heights[stack] === 0) return 0;
  const strength = 1 + POWER_SHARE * Math.max(0, powers[stack] - 1);
  return effectWorths[effects[stack]] * strength + HEIGHT_WORTH[heights[stack]];
}
