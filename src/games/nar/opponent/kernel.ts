import type { World } from './compact/world.ts';
import { CROWD_INPUTS, DUEL_INPUTS, Features, MOST_LIVE_INPUTS } from './features.ts';
import type { Judge } from './one-ply.ts';

export const KERNEL_URL = new URL('./network.wasm', import.meta.url);
export const HIDDEN_UNITS = [64, 32] as const;

/** What assembly/main.ts exports. Networks, learners and lists are addresses in its memory. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  reserveList(length: number): number;
  createNetwork(inputs: number, first: number, second: number): number;
  weightsOf(network: number): number;
  sizeOf(network: number): number;
  evaluate(network: number, list: number, count: number): number;
  createLearner(network: number, batch: number): number;
  /** Learns from the last evaluation, which was too high by `error`. */
  learn(learner: number, error: number, rate: number): void;
}

/** One network for two players and one for more. */
export interface Networks {
  readonly kernel: Kernel;
  readonly duel: number;
  readonly crowd: number;
}

export async function createNetworks(code: Uint8Array): Promise<Networks> {
  const { instance } = await WebAssembly.instantiate(new Uint8Array(code));
  const kernel = instance.exports as unknown as Kernel;
  return {
    kernel,
    duel: kernel.createNetwork(DUEL_INPUTS, ...HIDDEN_UNITS),
    crowd: kernel.createNetwork(CROWD_INPUTS, ...HIDDEN_UNITS),
  };
}

export function weightsOf(kernel: Kernel, network: number): Float32Array {
  return new Float32Array(kernel.memory.buffer, kernel.weightsOf(network), kernel.sizeOf(network));
}

/** The fitted evaluation. Nothing may be created in the kernel after it, as growing would move its list. */
export class NetworkJudge implements Judge {
  readonly features: Features;
  private readonly networks: Networks;
  private readonly list: number;
  private readonly evaluate: Kernel['evaluate'];

  constructor(networks: Networks) {
    const { kernel } = networks;
    this.networks = networks;
    this.evaluate = kernel.evaluate;
    this.list = kernel.reserveList(MOST_LIVE_INPUTS);
    this.features = new Features(new Int32Array(kernel.memory.buffer, this.list, MOST_LIVE_INPUTS));
  }

  value(world: World, seat: number): number {
    this.features.read(world, seat);
    return this.run(world.playerCount > 2 ? this.networks.crowd : this.networks.duel, this.features.count);
  }

  /** A network's output for the first `count` of the inputs in `features`. */
  run(network: number, count: number): number {
    return this.evaluate(network, this.list, count);
  }
}
