import type { Repertoire } from '../../../core/opponent.ts';

export const repertoire: Repertoire = { levels: 6, styles: [], yardsticks: ['greedy'] };
