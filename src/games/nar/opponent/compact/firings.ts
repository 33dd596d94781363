import { canFire, canStep, namesOpponent, qualifiers, stepsOf } from './abilities.ts';
import { NONE } from './cards.ts';
import { Effect, effects, powers } from './stacks.ts';
import { changeTokens, throwAwayStack } from './turns.ts';
import { DECK, type Firing, Phase, PLACES, type World } from './world.ts';

export function pushFiring(
  world: World,
  stack: number,
  place: number,
  fourth: number,
  repeats: number,
): void {
  const firing = world.firings[world.depth++];
  firing.stack = stack;
  firing.place = place;
  firing.fourth = fourth;
  firing.repeats = repeats;
  firing.steps = 0;
  firing.target = NONE;
}

/** Carries out all that follows by itself, until a player or chance must act. */
export function carryOn(world: World): void {
  while (world.phase === Phase.turn) {
    if (world.cardsDue > 0) callForCard(world);
    else if (world.depth === 0) return;
    else if (world.firing.steps > 0) step(world, world.firing);
    else if (world.firing.repeats > 0) fire(world, world.firing);
    else retire(world, world.firing);
  }
}

function callForCard(world: World): void {
  world.restock();
  if (world.sizes[DECK] > 0) world.phase = Phase.draw;
  else world.cardsDue = 0;
}

function fire(world: World, firing: Firing): void {
  const { stack } = firing;
  firing.repeats--;
  if (firing.fourth !== NONE && (effects[stack] === Effect.reversedKing || !canFire(world, stack))) return;
  world.fired++;
  firing.steps = stepsOf(stack);
  firing.target = NONE;
  if (!namesOpponent(stack)) return;
  const seats = qualifiers(world, stack);
  if ((seats & (seats - 1)) === 0) firing.target = 31 - Math.clz32(seats);
  else world.phase = Phase.target;
}

function retire(world: World, firing: Firing): void {
  world.depth--;
  if (firing.fourth === NONE) return;
  throwAwayStack(world, firing.stack);
  world.throwAway(firing.fourth);
  world.cardsDue++;
}

function step(world: World, firing: Firing): void {
  const { stack, target } = firing;
  if ((target !== NONE && !world.isPlaying(target)) || !canStep(world, stack, target)) {
    firing.steps = 0;
    return;
  }
  firing.steps--;
  switch (effects[stack]) {
    case Effect.ace:
      changeTokens(world, world.mover, powers[stack]);
      break;
    case Effect.reversedAce:
      changeTokens(world, world.mover, -powers[stack]);
      break;
    case Effect.jack:
      changeTokens(world, target, -powers[stack]);
      break;
    case Effect.reversedJack:
      changeTokens(world, target, powers[stack]);
      break;
    case Effect.reversedKing:
      world.wards[world.mover * PLACES + firing.place] = target;
      break;
    case Effect.five:
      world.cardsDue++;
      break;
    case Effect.nine:
      world.restock();
      world.phase = Phase.pick;
      break;
    case Effect.four:
    case Effect.reversedFour:
    case Effect.reversedEight:
    case Effect.reversedQueen:
      world.phase = Phase.pick;
      break;
    default:
      world.phase = Phase.step;
  }
}
