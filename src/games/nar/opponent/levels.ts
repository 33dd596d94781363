import type { Breadth } from './plans.ts';

/** How far and how often rival plans are played out. */
export interface Playouts {
  /** The most actions to simulate. */
  readonly work: number;
  /** How many more of its own turns a playout covers. */
  readonly rounds: number;
  /** A gain in winning chance too small to be worth more playouts. */
  readonly tolerance: number;
}

/** A fixed amount of thinking, and how freely it chooses. */
export interface Level extends Breadth {
  /** Without them, plans keep the network's values. */
  readonly playouts?: Playouts;
  /** How freely it picks a poorer action: one that is this far behind in log odds is e times less likely. */
  readonly temperature: number;
}

export const LEVELS: readonly Level[] = [
  { nodes: 1, margin: 0, temperature: 0.8 },
  { nodes: 1, margin: 0, temperature: 0.45 },
  { nodes: 20, margin: 0, temperature: 0.25 },
  { nodes: 100, margin: 0.4, temperature: 0 },
  { nodes: 200, margin: 0.5, temperature: 0, playouts: { work: 2_000, rounds: 1, tolerance: 0.01 } },
  { nodes: 400, margin: 1.2, temperature: 0, playouts: { work: 600_000, rounds: 2, tolerance: 0.002 } },
];

/** The least budget that hints and reviews are given. */
export const LEAST_WEIGHING_LEVEL = 4;
