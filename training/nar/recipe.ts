import type { Stage } from './stage.ts';

/** In order, each starting from the weights that the one before it left. The last leaves those that ship. */
export const STAGES: readonly Stage[] = [
  { name: 'two-start', players: 'two', rounds: 40, rate: [0.005, 0.002], lambda: 0.6 },
  { name: 'two', players: 'two', rounds: 400, rate: [0.0018, 0.0008], lambda: 0.4 },
  { name: 'two-finish', players: 'two', rounds: 1600, rate: [0.0008, 0], lambda: 0.45 },
  { name: 'more', players: 'more', rounds: 1000, rate: [0.001, 0], lambda: 0.45, handGames: 10_000 },
];
