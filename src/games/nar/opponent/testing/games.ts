import { isChanceNext, resultOf } from '../../../../core/position.ts';
import { randomGame } from '../../../../core/testing/play.ts';
import { nar } from '../../rules/index.ts';

export const VARIANTS = [
  {},
  { Opening: 'plain', Tokens: '3' },
  { Players: '3', Goal: '12' },
  { Players: '4' },
  { Players: '4', Tokens: '1', Goal: '6', Opening: 'plain' },
  { Players: '3', Tokens: '20', Goal: '40', Sweep: '1', TurnLimit: '150' },
  { Players: '4', Tokens: '20', Goal: '40', Sweep: '0', TurnLimit: '120' },
];

/** Now and then someone joins or resigns. */
function comeAndGo({ state }, rng) {
  const roll = rng.int(400);
  const newcomer = nar.joiningSeat(state);
  if (roll < 2 && newcomer) return `${newcomer} join`;
  const seats = nar.stillIn(state);
  return roll === 2 && seats.length > 2 ? `${seats[rng.int(seats.length)]} resign` : undefined;
}

/** A random game, with comings and goings if its seed is odd. */
export function randomSteps(headers, seed) {
  return randomGame(nar, headers, seed, { meddle: seed % 2 === 1 ? comeAndGo : undefined });
}

/** Every `stride`th position in which a seat is to act, from random games of each variant. */
export function samplePositions({ games, stride }) {
  return VARIANTS.flatMap((headers) =>
    Array.from({ length: games }, (_, seed) => [...randomSteps(headers, seed)]),
  )
    .flat()
    .map(({ position }) => position)
    .filter((position) => !resultOf(position) && !isChanceNext(position))
    .filter((_, index) => index % stride === 0);
}
