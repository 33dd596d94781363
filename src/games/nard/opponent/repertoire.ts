import type { Repertoire } from '../../../core/opponent.ts';

export const repertoire: Repertoire = { levels: 1, styles: [], yardsticks: ['handwritten'] };
