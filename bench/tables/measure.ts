import type { Opponent } from '../../src/core/opponent.ts';
import { loadOpponent } from '../../src/games/nard/opponent/index.ts';
import { readAsset } from '../../src/library/assets-node.ts';

export function opponentFor(game: { readonly id: string }): Promise<Opponent> {
  return loadOpponent(game.id, readAsset);
}
