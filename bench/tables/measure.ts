import type { Opponent } from '../../src/core/opponent.ts';
import { loadOpponent } from '../../src/games/nard/opponent/index.ts';
import { type Estimate, Z } from '../../src/lab/statistics.ts';
import { readAsset } from '../../src/library/assets-node.ts';
import { rounded, sum } from '../measure.ts';

export function opponentFor(game: { readonly id: string }): Promise<Opponent> {
  return loadOpponent(game.id, readAsset);
}

export function brief({ value, low, high }: Estimate): Estimate {
  return { value: rounded(value), low: rounded(low), high: rounded(high) };
}

export function meanOf(values: readonly number[]): Estimate {
  const value = sum(values) / values.length;
  const margin = (Z * Math.sqrt(sum(values.map((each) => (each - value) ** 2)))) / values.length;
  return brief({ value, low: value - margin, high: value + margin });
}
