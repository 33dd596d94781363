import type { LoadOpponent } from '../../../core/opponent.ts';
import { NarOpponent } from './opponent.ts';
import { Search } from './search.ts';
import { loadLearning } from './weights.ts';

export const loadOpponent: LoadOpponent = async (_game, readAsset) =>
  new NarOpponent(new Search(await loadLearning(readAsset)));
