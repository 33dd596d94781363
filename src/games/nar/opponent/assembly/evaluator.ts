import { logistic, Network } from '../../../../network/assembly/network';
import { SparseNetwork } from '../../../../network/assembly/sparse';
import { features, listFeatures } from './features';
import { MULTIPLAYER_INPUTS, TWO_PLAYER_INPUTS } from './inputs';
import { World } from './rules/world';

// Values are the log odds of a seat's expected score, from what that seat knows.

const HIDDEN: StaticArray<i32> = [128, 64, 32];
/** The value of a won game. No game that goes on comes near it. */
export const CERTAIN: f32 = 30;

/** One network for two players, and one for more. */
export const networks: StaticArray<SparseNetwork> = [
  new SparseNetwork(new Network(TWO_PLAYER_INPUTS, HIDDEN)),
  new SparseNetwork(new Network(MULTIPLAYER_INPUTS, HIDDEN)),
];

export function networkFor(world: World): i32 {
  return i32(world.playerCount > 2);
}

export function evaluate(world: World, seat: i32): f32 {
  if (world.isOverFor(seat)) {
    const score = world.scoreOf(seat);
    return max(-CERTAIN, min(CERTAIN, Mathf.log(score / (1 - score))));
  }
  const outputs = networks[networkFor(world)].run(changetype<usize>(features), listFeatures(world, seat));
  return max(-CERTAIN / 2, min(CERTAIN / 2, f32x4.extract_lane(outputs, 0)));
}

export function chanceOf(value: f32): f32 {
  return value === -CERTAIN ? 0 : f32x4.extract_lane(logistic(f32x4.splat(value)), 0);
}
