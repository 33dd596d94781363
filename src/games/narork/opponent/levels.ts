import type { Heat } from './search/race.ts';

/** A fixed amount of work, and the ways in which the lower levels fall short. */
export interface Level {
  readonly heats: readonly Heat[];
  /** The most stones that it brings against one target. */
  readonly party: number;
  /** How far, in hundredths of a stone, a whim may lift one turn over another. */
  readonly whim: number;
  /** How far cards may stray from their best places when it equips. */
  readonly disorder: number;
  readonly redraws: boolean;
}

const ALL = Infinity;

/** A heat that follows kills and escapes only. */
function quick(turns: number, worlds: number): Heat {
  return { turns, worlds, threats: [0, 0], positions: ALL };
}

function deep(turns: number, worlds: number, threats: Heat['threats'], positions: number): Heat {
  return { turns, worlds, threats, positions };
}

export const FULL_PARTY = 5;
const CAREFUL = { party: FULL_PARTY, whim: 0.5, disorder: 1.2, redraws: true };

export const LEVELS: readonly Level[] = [
  { heats: [quick(ALL, 1)], party: 1, whim: 50, disorder: 12, redraws: false },
  { heats: [quick(ALL, 2)], party: 2, whim: 22, disorder: 9, redraws: false },
  { heats: [quick(ALL, 3), quick(10, 12)], party: 3, whim: 4, disorder: 3, redraws: false },
  { ...CAREFUL, heats: [quick(ALL, 4), quick(20, 16), deep(8, 16, [1, 1], 6000)] },
  { ...CAREFUL, heats: [quick(ALL, 8), deep(24, 12, [1, 1], 12_000), deep(6, 32, [2, 1], 25_000)] },
  { ...CAREFUL, heats: [quick(ALL, 16), deep(32, 24, [1, 1], 40_000), deep(6, 64, [2, 2], 130_000)] },
];

/** Hints and reviews never use a level that cuts corners. */
export const LEAST_ADVISING_LEVEL = 4;
