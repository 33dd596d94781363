import type { LoadOpponent, Opponent } from '../../../core/opponent.ts';
import type { View } from '../rules/index.ts';
import { weighByHand } from './handwritten.ts';

const opponent: Opponent<View> = {
  choose: (view) => weighByHand(view)[0],
  weigh: (view) => weighByHand(view),
  acceptsTie: () => false,
};

export const loadOpponent: LoadOpponent = async () => opponent;
