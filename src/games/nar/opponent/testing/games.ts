import { isChanceNext, resultOf } from '../../../../core/position.ts';
import { randomGame } from '../../../../core/testing/play.ts';
import { nar } from '../../rules/index.ts';
import { meddle } from '../../rules/testing/secrets.ts';

export const VARIANTS = [
  {},
  { Opening: 'plain', Tokens: '3' },
  { Players: '3', Goal: '12' },
  { Players: '4' },
  { Players: '4', Tokens: '1', Goal: '6', Opening: 'plain' },
  { Players: '3', Tokens: '20', Goal: '40', Sweep: '1', TurnLimit: '150' },
  { Players: '4', Tokens: '20', Goal: '40', Sweep: '0', TurnLimit: '120' },
];

/** The start of a random game, with comings and goings if its seed is odd. */
export function randomSteps(headers, seed, mostSteps) {
  return randomGame(nar, headers, seed, { mostSteps, meddle: seed % 2 === 1 ? meddle : undefined });
}

/** About `count` positions in which a seat is to act, from a random game of each variant. */
export function samplePositions(count) {
  const positions = VARIANTS.flatMap((headers, seed) => [...randomSteps(headers, seed, 250)])
    .map(({ position }) => position)
    .filter((position) => !resultOf(position) && !isChanceNext(position));
  return positions.filter((_, index) => index % Math.ceil(positions.length / count) === 0);
}
