import { NONE } from './cards.ts';
import { EFFECTS, Effect, effects, heights, powers } from './stacks.ts';
import { PLACES, type World } from './world.ts';

function marking(...marked: number[]): Uint8Array {
  return Uint8Array.from({ length: EFFECTS }, (_, effect) => Number(marked.includes(effect)));
}

const DISCARDING = marking(
  Effect.two,
  Effect.reversedTwo,
  Effect.three,
  Effect.four,
  Effect.reversedFour,
  Effect.reversedFive,
  Effect.reversedNine,
);
const DEFENDING = marking(
  Effect.six,
  Effect.reversedSix,
  Effect.ten,
  Effect.reversedTen,
  Effect.king,
  Effect.reversedKing,
);

/** The highest level among a seat's own stacks of this defence and its opponents' reversed ones, or 0. */
function level(world: World, seat: number, defence: number): number {
  let highest = 0;
  const first = seat * PLACES;
  for (let slot = 0; slot < world.seats * PLACES; slot++) {
    const stack = world.stacks[slot];
    const wanted = slot >= first && slot < first + PLACES ? defence : defence + 1;
    if (effects[stack] === wanted && powers[stack] > highest) highest = powers[stack];
  }
  return highest;
}

export function isHandOpen(world: World, seat: number): boolean {
  return world.sizes[seat] > 0 && level(world, seat, Effect.ten) === 0;
}

function wardOf(world: World, slot: number): number {
  const named = world.wards[slot];
  return named !== NONE && world.isPlaying(named) ? named : world.after((slot / PLACES) | 0);
}

export function areTokensOpen(world: World, seat: number): boolean {
  for (let slot = 0; slot < world.seats * PLACES; slot++) {
    const effect = effects[world.stacks[slot]];
    if (effect === Effect.king && ((slot / PLACES) | 0) === seat) return false;
    if (effect === Effect.reversedKing && wardOf(world, slot) === seat) return false;
  }
  return true;
}

/** The places of a seat that a Two can discard from, a bit for each. */
export function placesOpenToTwo(world: World, seat: number): number {
  if (level(world, seat, Effect.six) > 0) return 0;
  let occupied = 0;
  let discarding = 0;
  let sheltered = false;
  for (let place = 0; place < PLACES; place++) {
    const stack = world.stacks[seat * PLACES + place];
    if (heights[stack] > 0) occupied |= 1 << place;
    discarding |= DISCARDING[effects[stack]] << place;
    if (effects[stack] === Effect.reversedThree) sheltered = true;
  }
  return sheltered ? occupied & ~discarding : occupied;
}

/** The places of a seat whose primary a Three of this power reaches, a bit for each. */
export function placesOpenToThree(world: World, seat: number, power: number): number {
  let open = 0;
  for (let place = 0; place < PLACES; place++) {
    const stack = world.stacks[seat * PLACES + place];
    if (powers[stack] <= power) open |= DEFENDING[effects[stack]] << place;
  }
  return open !== 0 && level(world, seat, Effect.six) <= power ? open : 0;
}
