import { CAREFUL, KEEN, PLAIN, RAIDING, type Style } from './styles.ts';

/** A fixed amount of work, and the ways in which the lower levels fall short. */
export interface Level {
  /** How many of the best turns so far get a look one ply further, then two, and so on. */
  readonly widths: readonly number[];
  /** The most, in bare stones, that is added at random to a turn's value. */
  readonly noise: number;
  /** How far cards may stray from their best places when it equips. */
  readonly equipNoise: number;
  readonly redraws: boolean;
  /** How it plays unless it is asked for a style. */
  readonly style: Style;
}

export const LEVELS: readonly Level[] = [
  { widths: [], noise: 0.8, equipNoise: 12, redraws: false, style: PLAIN },
  { widths: [], noise: 0.15, equipNoise: 9, redraws: false, style: PLAIN },
  { widths: [], noise: 0.03, equipNoise: 3, redraws: false, style: PLAIN },
  { widths: [6], noise: 0.002, equipNoise: 1.2, redraws: true, style: RAIDING },
  { widths: [10, 6, 3], noise: 0.002, equipNoise: 3, redraws: true, style: KEEN },
  { widths: [14, 8, 5, 3, 2], noise: 0.002, equipNoise: 0.4, redraws: true, style: CAREFUL },
];

/** Hints and reviews never use a level that cuts corners. */
export const LEAST_ADVISING_LEVEL = 4;
