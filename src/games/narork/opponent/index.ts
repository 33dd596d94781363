import type { LoadOpponent, Opponent } from '../../../core/opponent.ts';
import { leadOf, type View, WINNING_LEAD } from '../rules/index.ts';
import { playScript } from './scripts/script.ts';
import { SCRIPTS } from './scripts/strategies.ts';

const opponent: Opponent<View> = {
  choose(view, { style = 'striking', rng }) {
    const script = SCRIPTS[style] ?? SCRIPTS[`${style}-script`];
    return { action: playScript(script, view, rng), win: 0.5 + leadOf(view, view.seat) / (2 * WINNING_LEAD) };
  },
  weigh(view, thinking, also) {
    const best = this.choose(view, thinking);
    return also && also !== best.action ? [best, { ...best, action: also }] : [best];
  },
  acceptsTie: (view) => leadOf(view, view.seat) < 0,
};

export const loadOpponent: LoadOpponent = async () => opponent;
