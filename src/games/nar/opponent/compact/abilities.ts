import { areTokensOpen, isHandOpen, placesOpenToThree, placesOpenToTwo } from './defences.ts';
import { Effect, effects, powers } from './stacks.ts';
import type { World } from './world.ts';

export const MOST_FIRINGS = 24;

const asBits = (list: number[]): number => list.reduce((bits, effect) => bits | (1 << effect), 0);

const NAMING = asBits([
  Effect.two,
  Effect.reversedTwo,
  Effect.three,
  Effect.four,
  Effect.reversedSeven,
  Effect.eight,
  Effect.reversedEight,
  Effect.jack,
  Effect.reversedJack,
  Effect.reversedQueen,
  Effect.reversedKing,
]);
const ONE_STEP = asBits([
  Effect.ace,
  Effect.reversedAce,
  Effect.three,
  Effect.jack,
  Effect.reversedJack,
  Effect.reversedKing,
]);
const ON_TARGETS_FIELD = asBits([
  Effect.two,
  Effect.three,
  Effect.reversedSeven,
  Effect.eight,
  Effect.reversedQueen,
]);

export const namesOpponent = (stack: number): boolean => ((NAMING >> effects[stack]) & 1) !== 0;

export function stepsOf(stack: number): number {
  const effect = effects[stack];
  if ((ONE_STEP >> effect) & 1) return 1;
  return effect === Effect.reversedQueen ? 2 * powers[stack] : powers[stack];
}

/** The seat whose field the firing under way plays on or discards from. */
export function fieldInPlay(world: World): number {
  const { stack, target } = world.firing;
  return (ON_TARGETS_FIELD >> effects[stack]) & 1 ? target : world.mover;
}

/** Whether the mover's stack can take a step. Stacks that name nobody ignore `target`. */
export function canStep(world: World, stack: number, target: number): boolean {
  const { mover } = world;
  switch (effects[stack]) {
    case Effect.ace:
    case Effect.reversedAce:
    case Effect.reversedJack:
    case Effect.reversedKing:
      return true;
    case Effect.two:
      return placesOpenToTwo(world, target) !== 0;
    case Effect.reversedTwo:
      return placesOpenToTwo(world, mover) !== 0;
    case Effect.three:
      return placesOpenToThree(world, target, powers[stack]) !== 0;
    case Effect.four:
    case Effect.reversedEight:
    case Effect.reversedQueen:
      return isHandOpen(world, target);
    case Effect.reversedFour:
      return isHandOpen(world, mover);
    case Effect.five:
    case Effect.nine:
      return world.canTakeCard;
    case Effect.reversedFive:
    case Effect.reversedNine:
      return world.sizes[mover] > 0;
    case Effect.seven:
      return world.cardFits(world.topRefuse, mover);
    case Effect.reversedSeven:
      return world.cardFits(world.topRefuse, target);
    case Effect.eight:
      return world.handFits(mover, target);
    case Effect.queen:
      return world.handFits(mover, mover);
    case Effect.jack:
      return areTokensOpen(world, target);
    default:
      return false;
  }
}

/** The opponents that the mover's stack could name, a bit for each. */
export function qualifiers(world: World, stack: number): number {
  let seats = 0;
  for (let seat = world.after(world.mover); seat !== world.mover; seat = world.after(seat)) {
    if (canStep(world, stack, seat)) seats |= 1 << seat;
  }
  return seats;
}

export function canFire(world: World, stack: number): boolean {
  if (world.fired >= MOST_FIRINGS) return false;
  if (effects[stack] === Effect.reversedKing) return world.playerCount > 2;
  return namesOpponent(stack) ? qualifiers(world, stack) !== 0 : canStep(world, stack, world.mover);
}
