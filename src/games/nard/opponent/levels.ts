/** One more ply of look-ahead, for at most so many plays, and only those so close to the best. */
export interface Filter {
  readonly most: number;
  readonly within: number;
}

/** Each of the best few plays is misjudged by up to `by`, in an even game. */
export interface Slip {
  readonly among: number;
  readonly by: number;
}

export interface Level {
  readonly filters: readonly Filter[];
  readonly slip?: Slip;
}

export const LEVELS: readonly Level[] = [
  { filters: [], slip: { among: 8, by: 0.8 } },
  { filters: [], slip: { among: 5, by: 0.2 } },
  { filters: [], slip: { among: 3, by: 0.1 } },
  { filters: [] },
  { filters: [{ most: 8, within: 0.06 }] },
  {
    filters: [
      { most: 10, within: 0.06 },
      { most: 4, within: 0.015 },
    ],
  },
];

export function levelOf(level: number): Level {
  const found = LEVELS[level - 1];
  if (!found) throw new RangeError(`Levels run from 1 to ${LEVELS.length}, and ${level} was asked for.`);
  return found;
}
