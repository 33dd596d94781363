/** One more ply of look-ahead, for at most so many plays, and only those so close to the best. */
export interface Filter {
  readonly most: number;
  readonly within: number;
}

export interface Level {
  readonly filters: readonly Filter[];
  /** How much win chance a slip may cost in an even game. */
  readonly slip: number;
}

export const LEVELS: readonly Level[] = [
  { filters: [], slip: 0.2 },
  { filters: [], slip: 0.11 },
  { filters: [], slip: 0.055 },
  { filters: [], slip: 0 },
  { filters: [{ most: 8, within: 0.06 }], slip: 0 },
  {
    filters: [
      { most: 10, within: 0.06 },
      { most: 4, within: 0.015 },
    ],
    slip: 0,
  },
];

export function levelOf(level: number): Level {
  const found = LEVELS[level - 1];
  if (!found) throw new RangeError(`Levels run from 1 to ${LEVELS.length}, and ${level} was asked for.`);
  return found;
}
