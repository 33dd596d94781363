import type { Verdict } from '../../../../core/opponent.ts';
import { type Card, FULL_HAND, type Suit, valuesIn } from '../../rules/index.ts';

/** What each value is worth: a six is the only helmet that most spears cannot beat, and the reverse. */
const STEEP = [0, 0, 1, 2, 3.2, 4.8, 7];
const EVEN = [0, 0, 2, 3, 4, 5, 6];
const PACE = [0, 0, 1.5, 3, 3, 5, 7];

/** For each suit: the worth of its values, and how much its best card counts, its second best, and so on. */
const APPRAISAL: readonly (readonly [Suit, readonly number[], readonly number[]])[] = [
  ['helmet', STEEP, [3, 2.4, 1.8, 1.2, 1, 1, 1, 1]],
  ['spear', STEEP, [3, 2.2, 1.5, 1, 0.7, 0.5, 0.5, 0.5]],
  ['speed', PACE, [1.5, 1, 0.6, 0.3]],
  ['axe', EVEN, [1, 0.6, 0.3]],
  ['builder', EVEN, [0.6, 0.5, 0.5, 0.4, 0.4, 0.3]],
  ['rifle', STEEP, [0.6, 0.4, 0.3, 0.2, 0.2]],
  ['spy', [0, 1], [4, 1]],
];

export function handScore(hand: readonly Card[]): number {
  let score = 0;
  for (const [suit, worth, weights] of APPRAISAL) {
    const cards = valuesIn(hand, suit).map((value) => worth[value]);
    for (const [rank, card] of cards.sort((one, other) => other - one).entries())
      score += card * (weights[rank] ?? 0);
  }
  return score;
}

const SCORE_PER_LOGIT = 44;

/** By the number of redraws so far: the mean score of going on. `npm run train -- narork` tabulates it. */
const GOING_ON = [133, 130, 128, 126, 123, 121, 118, 114, 111, 107, 102, 94];

/** Keeping and redrawing, the better first. */
export function handChoices(hand: readonly Card[]): Verdict[] {
  const keep = { action: 'keep', win: chanceWith(handScore(hand)) };
  const redraw = { action: 'redraw', win: chanceWith(GOING_ON[FULL_HAND - hand.length] ?? 0) };
  if (hand.length === 0) return [keep];
  return keep.win >= redraw.win ? [keep, redraw] : [redraw, keep];
}

function chanceWith(score: number): number {
  return 1 / (1 + Math.exp((GOING_ON[0] - score) / SCORE_PER_LOGIT));
}
