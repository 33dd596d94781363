import type { Seat } from '../../../core/game.ts';
import type { Card, Suit, Weapon } from './cards.ts';
import type { Action } from './notation.ts';
import type { Square } from './squares.ts';
import type { Board } from './state.ts';

export type MountainRefusal = { readonly header: 'Mountains' } & (
  | { readonly code: 'mountain-unknown'; readonly text: string }
  | { readonly code: 'mountain-twice' | 'mountain-in-camp' | 'mountains-cut-off'; readonly square: Square }
);

export type Why =
  | MountainRefusal
  | {
      readonly code: 'unknown-action' | 'unknown-card' | 'unknown-square' | 'unknown-stone';
      readonly text: string;
    }
  | { readonly code: 'bad-form'; readonly action: Action['type'] }
  | { readonly code: 'wrong-phase'; readonly phase: Board['phase'] }
  | { readonly code: 'not-your-turn'; readonly mover: Seat }
  | { readonly code: 'only-chance-deals' | 'deal-owed' | 'already-kept' | 'already-equipped' }
  | { readonly code: 'nothing-to-redraw' | 'no-attack' }
  | { readonly code: 'hand-size'; readonly given: number; readonly owed: number }
  | { readonly code: 'not-in-deck' | 'not-in-hand'; readonly card: Card }
  | { readonly code: 'cards-left'; readonly cards: readonly Card[] }
  | { readonly code: 'stone-twice' | 'stone-full' | 'already-placed'; readonly stone: number }
  | { readonly code: 'suit-taken'; readonly stone: number; readonly suit: Suit }
  | { readonly code: 'outside-camp'; readonly seat: Seat; readonly square: Square }
  | {
      readonly code: 'out-of-reach' | 'path-blocked';
      readonly from: Square;
      readonly to: Square;
      readonly speed: number;
    }
  | { readonly code: 'pile-full'; readonly square: Square; readonly pile: number; readonly limit: number }
  | { readonly code: 'not-adjacent'; readonly square: Square; readonly target: Square }
  | { readonly code: 'cannot-hit'; readonly square: Square; readonly target: Square; readonly weapon: Weapon }
  | {
      readonly code:
        | 'occupied'
        | 'mountain'
        | 'not-your-stone'
        | 'no-enemy'
        | 'no-spy'
        | 'no-sticks'
        | 'own-square'
        | 'named-twice'
        | 'no-attacker'
        | 'must-strike'
        | 'held-back';
      readonly square: Square;
    };
