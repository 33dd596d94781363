import { features, MOST_FEATURES } from '../../../src/games/nar/opponent/assembly/features';
import { Rng } from '../../../src/games/nar/opponent/assembly/rng';
import { List, listAt } from '../../../src/games/nar/opponent/assembly/rules/list';
import { Learner } from '../../../src/network/assembly/learner';
import { reserve } from '../../../src/network/assembly/memory';
import { logistic } from '../../../src/network/assembly/network';

const HEADER_BYTES = 8;
/**
 * No target is nearer than this to 0 or 1. Otherwise the weights of an input that means a sure loss grow without end,
 * until the network's fixed point overflows and it sees a sure win there.
 */
const LEAST_CHANCE: f32 = 0.002;

function bytesFor(inputs: i32): i32 {
  return HEADER_BYTES + ((inputs * 2 + 3) & ~3);
}

/** A position's inputs, and the chance that it should be given. */
@unmanaged
export class Sample {
  target: f32;
  count: i32;

  get inputs(): List<u16> {
    return listAt<u16>(changetype<usize>(this) + HEADER_BYTES);
  }
}

/** The positions of one round of self-play. */
export class Samples {
  count: i32 = 0;
  private readonly start: usize;
  private end: usize;
  /** The samples' addresses. */
  private readonly order: StaticArray<usize>;

  constructor(capacity: i32) {
    const start = reserve(capacity * bytesFor(MOST_FEATURES));
    this.start = start;
    this.end = start;
    this.order = new StaticArray<usize>(capacity);
  }

  /** Keeps the first `count` of the inputs in `features`. */
  add(count: i32): Sample {
    const sample = changetype<Sample>(this.end);
    this.order[this.count++] = this.end;
    this.end += bytesFor(count);
    sample.count = count;
    memory.copy(changetype<usize>(sample.inputs), changetype<usize>(features), count * 2);
    return sample;
  }

  /** Learns each once, in random order, and forgets them. Gives the mean squared error. */
  teach(learner: Learner, rate: f32, rng: Rng): f32 {
    const order = this.order;
    for (let index = 0; index < this.count; index++) {
      const other = rng.int(index + 1);
      const address = order[index];
      order[index] = order[other];
      order[other] = address;
    }
    const input = learner.network.input;
    let squares: f32 = 0;
    for (let index = 0; index < this.count; index++) {
      const sample = changetype<Sample>(order[index]);
      input.clear();
      for (let at = 0; at < sample.count; at++) input.add(sample.inputs[at], 1);
      const target = max<f32>(LEAST_CHANCE, min<f32>(1 - LEAST_CHANCE, sample.target));
      const error = f32x4.extract_lane(logistic(learner.network.run()), 0) - target;
      learner.learn(f32x4(error, 0, 0, 0), rate);
      squares += error * error;
    }
    const mean = squares / <f32>this.count;
    this.count = 0;
    this.end = this.start;
    return mean;
  }
}
