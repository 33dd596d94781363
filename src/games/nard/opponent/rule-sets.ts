import type { Rules } from '../rules/index.ts';

/** Rules that are valued alike, and so share networks. The layout only changes where a game starts. */
export interface RuleSet {
  readonly game: string;
  readonly doublets: Rules['doublets'];
  readonly bearOff: Rules['bearOff'];
  readonly weights: URL;
}

export const RULE_SETS = {
  'nard-once': {
    game: 'nard',
    doublets: 'once',
    bearOff: 'higher',
    weights: new URL('./weights/nard-once.bin', import.meta.url),
  },
  'nard-twice': {
    game: 'nard',
    doublets: 'twice',
    bearOff: 'higher',
    weights: new URL('./weights/nard-twice.bin', import.meta.url),
  },
  'nard-once-exact': {
    game: 'nard',
    doublets: 'once',
    bearOff: 'exact',
    weights: new URL('./weights/nard-once-exact.bin', import.meta.url),
  },
  'nard-twice-exact': {
    game: 'nard',
    doublets: 'twice',
    bearOff: 'exact',
    weights: new URL('./weights/nard-twice-exact.bin', import.meta.url),
  },
  'long-nardy': {
    game: 'long-nardy',
    doublets: 'twice',
    bearOff: 'higher',
    weights: new URL('./weights/long-nardy.bin', import.meta.url),
  },
} as const satisfies Record<string, RuleSet>;

export type RuleSetName = keyof typeof RULE_SETS;

export function ruleSetOf({ ways, doublets, bearOff }: Rules): RuleSet {
  if (ways === 'same') return RULE_SETS['long-nardy'];
  return RULE_SETS[bearOff === 'exact' ? (`nard-${doublets}-exact` as const) : (`nard-${doublets}` as const)];
}
