import { fieldInPlay } from './abilities.ts';
import { cardOf, Verb, verbOf, whereOf } from './actions.ts';
import { holds, NONE } from './cards.ts';
import { carryOn, pushFiring } from './firings.ts';
import { COMPLETE, cardAt, Effect, EMPTY, effects, grown, heights, without } from './stacks.ts';
import { passTurn, throwAwayStack } from './turns.ts';
import { DECK, HAND_LIMIT, Phase, PLACES, type World } from './world.ts';

/** Plays a legal action, unchecked. */
export function perform(world: World, action: number): void {
  const { phase } = world;
  const where = whereOf(action);
  world.phase = Phase.turn;
  switch (verbOf(action)) {
    case Verb.draw:
      if (world.drawsOwed > 0) world.drawsOwed--;
      else world.spareDraws--;
      world.cardsDue++;
      break;
    case Verb.end:
      endTurn(world);
      break;
    case Verb.use:
      world.used |= 1 << where;
      pushFiring(world, world.stacks[world.mover * PLACES + where], where, NONE, 1);
      break;
    case Verb.target:
      world.firing.target = where;
      break;
    case Verb.play:
      play(world, cardOf(action), where);
      break;
    default:
      discard(world, cardOf(action), where);
      if (phase === Phase.trim) endTurn(world);
  }
  carryOn(world);
}

function endTurn(world: World): void {
  if (world.sizes[world.mover] > HAND_LIMIT) world.phase = Phase.trim;
  else passTurn(world);
}

function play(world: World, card: number, place: number): void {
  if (card === world.turnedUp) world.turnedUp = NONE;
  else if (card === world.topRefuse) world.refuseSize--;
  else world.take(world.mover, card);
  if (world.depth === 0) world.playsOwed--;
  world.hasPlayed = true;

  const seat = world.depth === 0 ? world.mover : fieldInPlay(world);
  const slot = seat * PLACES + place;
  const stack = world.stacks[slot];
  const taller = grown(stack, card);
  if (taller !== COMPLETE) {
    world.stacks[slot] = taller;
    return;
  }
  if (seat === world.mover) {
    pushFiring(world, stack, NONE, card, (world.used >> place) & 1 ? 1 : 2);
  } else {
    throwAwayStack(world, stack);
    world.throwAway(card);
  }
  world.setStack(slot, EMPTY);
}

function discard(world: World, card: number, place: number): void {
  world.throwAway(card);
  if (holds(world.held, world.mover, card)) {
    world.take(world.mover, card);
    return;
  }
  const slot = fieldInPlay(world) * PLACES + place;
  const stack = world.stacks[slot];
  let layer = 0;
  while (cardAt(stack, layer) !== card) layer++;
  const rest = without(stack, layer);
  if (heights[rest] < heights[stack] - 1) world.throwAway(cardAt(stack, layer + 1));
  world.setStack(slot, rest);
}

export function isChanceNext(world: World): boolean {
  return world.phase === Phase.draw || world.phase === Phase.pick;
}

/** The hand, or the deck, that chance is about to take a card from. */
export function chanceSource(world: World): number {
  if (world.phase === Phase.draw) return DECK;
  const { stack, target } = world.firing;
  if (effects[stack] === Effect.nine) return DECK;
  return target === NONE ? world.mover : target;
}

/** Plays chance's `card`, unchecked. */
export function performChance(world: World, card: number): void {
  const source = chanceSource(world);
  const isDrawn = world.phase === Phase.draw;
  world.phase = Phase.turn;
  world.take(source, card);
  if (source === DECK) world.restock();
  if (isDrawn) {
    world.give(world.mover, card);
    world.cardsDue--;
  } else if (isForPlaying(world.firing.stack) && world.cardFits(card, fieldInPlay(world))) {
    world.turnedUp = card;
    world.phase = Phase.step;
  } else {
    world.throwAway(card);
  }
  carryOn(world);
}

function isForPlaying(stack: number): boolean {
  return effects[stack] !== Effect.four && effects[stack] !== Effect.reversedFour;
}
