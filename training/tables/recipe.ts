import type { Stage } from './stage.ts';

export const POSITIONS_PER_ROUND = 10_000;

const NARD = { lambda: 0.7, replays: 6 };
const LONG_NARDY = { rules: 'long-nardy', lambda: 0.8, replays: 6 } as const;

const twiceStart: Stage = {
  ...NARD,
  name: 'twice-start',
  rules: 'nard-twice',
  rounds: 120,
  rate: [3e-3, 2e-3],
};
const longStart: Stage = { ...LONG_NARDY, name: 'long-start', rounds: 100, rate: [3e-3, 2e-3] };
const fromTwice = { ...NARD, after: twiceStart, rounds: 15, rate: [2e-3, 0] } as const;

/** In order. The last stage of each rule set makes the weights that ship. */
export const STAGES: readonly Stage[] = [
  twiceStart,
  longStart,
  { ...fromTwice, name: 'early-once', rules: 'nard-once' },
  { ...fromTwice, name: 'early-once-exact', rules: 'nard-once-exact' },
  { ...fromTwice, name: 'early-twice-exact', rules: 'nard-twice-exact' },
];
