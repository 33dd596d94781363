import type { Men } from '../rules/index.ts';
import type { RuleSet } from './rule-sets.ts';

/** What the playing and the training WebAssembly modules both export. */
export interface TablesModule {
  readonly memory: WebAssembly.Memory;
  setUp(long: boolean, doubletsTwice: boolean, exactBearOff: boolean): void;
  weightsAddress(network: number): number;
  weightCount(network: number): number;
}

/** For contact, for races, and for pruning. */
export const NETWORKS = [0, 1, 2];
export const SIDE_BYTES = 32;
export const BOARD_BYTES = 2 * SIDE_BYTES;

/** Fixes a fresh instance's rules and solves its bear-offs. Its memory does not grow after this. */
export function setUp<Module extends TablesModule>(instance: WebAssembly.Instance, rules: RuleSet): Module {
  const module = instance.exports as unknown as Module;
  module.setUp(rules.game === 'long-nardy', rules.doublets === 'twice', rules.bearOff === 'exact');
  return module;
}

/** Each network's weights, in place. */
export function weightsOf(module: TablesModule): Float32Array[] {
  return NETWORKS.map(
    (network) =>
      new Float32Array(module.memory.buffer, module.weightsAddress(network), module.weightCount(network)),
  );
}

export function writeBoard(module: TablesModule, address: number, onRoll: Men, other: Men): void {
  const board = new Uint8Array(module.memory.buffer, address, BOARD_BYTES);
  board.set(onRoll);
  board.set(other, SIDE_BYTES);
}
