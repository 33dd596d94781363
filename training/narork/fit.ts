import { logistic } from '../../src/games/narork/opponent/chances.ts';

export interface Example {
  readonly features: readonly number[];
  /** From 0 to 1. */
  readonly outcome: number;
}

const SWEEPS = 300;

/** Logistic regression, by Newton's method on one weight at a time. */
export function fitLogistic(examples: readonly Example[]): number[] {
  const weights = examples[0].features.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const index of weights.keys()) {
      let [slope, curve] = [0, 1];
      for (const { features, outcome } of examples) {
        const chance = logistic(weights, features);
        slope += (outcome - chance) * features[index];
        curve += chance * (1 - chance) * features[index] ** 2;
      }
      weights[index] += slope / curve;
    }
  }
  return weights;
}
