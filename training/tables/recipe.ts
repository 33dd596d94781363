import type { Stage } from './stage.ts';

export const POSITIONS_PER_ROUND = 10_000;

const NARD = { lambda: 0.7, replays: 6 };
/** A Long Nardy game is longer, and a play's effects come later. */
const LONG_NARDY = { rules: 'long-nardy', lambda: 0.8, replays: 6 } as const;
const START = { rate: [3e-3, 2e-3] } as const;
const FINISH = { rate: [2e-3, 0], thinned: 0.05 } as const;
const ADAPT = { ...NARD, ...FINISH, rate: [1.2e-3, 0] } as const;

const twiceStart: Stage = { ...NARD, ...START, name: 'twice-start', rules: 'nard-twice', rounds: 120 };
const twice: Stage = {
  ...NARD,
  ...FINISH,
  name: 'twice',
  rules: 'nard-twice',
  after: twiceStart,
  rounds: 900,
};
const once: Stage = { ...ADAPT, name: 'once', rules: 'nard-once', after: twice, rounds: 800 };
const longStart: Stage = { ...LONG_NARDY, ...START, name: 'long-start', rounds: 100 };

/** In order. The last stage of each rule set makes the weights that ship. */
export const STAGES: readonly Stage[] = [
  twiceStart,
  twice,
  once,
  longStart,
  { ...LONG_NARDY, ...FINISH, name: 'long', after: longStart, rounds: 950 },
  { ...ADAPT, name: 'once-exact', rules: 'nard-once-exact', after: once, rounds: 150 },
  { ...ADAPT, name: 'twice-exact', rules: 'nard-twice-exact', after: twice, rounds: 150 },
];
