import type { Seat } from '../../../core/game.ts';
import type { Card } from './cards.ts';
import type { Decision } from './decision.ts';
import type { Defence } from './defences.ts';
import type { Effect } from './effects.ts';
import type { GoalTooLow } from './options.ts';
import type { Misfit } from './stack.ts';

/** What is still compulsory, and possible, in a turn. */
export interface Owed {
  readonly draw: boolean;
  readonly play: boolean;
  readonly places: readonly number[];
}

/** Why an action or header is refused. A seat's refusals are worked out from its view alone. */
export type Why =
  | GoalTooLow
  | Misfit
  | { readonly code: 'unknown-action' | 'unknown-card'; readonly text: string }
  | { readonly code: 'no-such-place' | 'place-empty' | 'already-used' | 'stack-null'; readonly place: number }
  | { readonly code: 'not-your-move' | 'seat-out' | 'seat-waiting' | 'not-a-starter'; readonly seat: Seat }
  | { readonly code: 'not-an-opponent' | 'join-seat'; readonly seat: Seat }
  | { readonly code: 'wrong-step'; readonly decision: Decision }
  | { readonly code: 'already-drawn' | 'opening-no-draw' | 'newcomer-no-draw' | 'nothing-to-draw' }
  | { readonly code: 'already-played' | 'too-many-firings' | 'table-full' | 'finished' }
  | { readonly code: 'not-in-hand' | 'not-on-field' | 'not-defending' | 'must-play'; readonly card: Card }
  | { readonly code: 'card-not-there'; readonly card: Card; readonly holder: number }
  | { readonly code: 'always-on' | 'not-possible' | 'does-not-qualify'; readonly effect: Effect }
  | { readonly code: 'defended'; readonly effect: Effect; readonly by: readonly Defence[] }
  | { readonly code: 'out-of-reach'; readonly card: Card; readonly needs: number; readonly power: number }
  | ({ readonly code: 'turn-unfinished' } & Owed);
