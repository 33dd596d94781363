import type { Departure, Outcome, Seat } from '../../../core/game.ts';
import type { Card } from './cards.ts';
import type { PlaySource } from './decision.ts';
import type { Defence } from './defences.ts';
import type { Effect } from './effects.ts';
import type { DrawCause } from './state.ts';

/** `seat` is who acts, and `owner` whose field, hand or tokens are touched. */
export type Event =
  | { readonly type: 'first'; readonly seat: Seat }
  | { readonly type: 'turn-began'; readonly seat: Seat; readonly number: number }
  | { readonly type: 'turn-ended'; readonly seat: Seat }
  /** Others see no card. */
  | { readonly type: 'drew'; readonly seat: Seat; readonly card: Card | null; readonly cause: DrawCause }
  | { readonly type: 'reshuffled'; readonly cards: number }
  | ({
      readonly type: 'played';
      readonly seat: Seat;
      readonly card: Card;
      readonly from: PlaySource;
      /** The cards that it was laid on, bottom card first. */
      readonly onto: readonly Card[];
    } & Spot)
  | ({ readonly type: 'fired'; readonly cause: 'use' | 'completion' } & Source)
  /** A defence kept an ability from firing, or from going on. */
  | ({ readonly type: 'blocked'; readonly by: readonly Defence[] } & Source)
  | ({ readonly type: 'named'; readonly target: Seat } & Source)
  | ({
      readonly type: 'tokens';
      readonly owner: Seat;
      readonly change: number;
      readonly tokens: number;
    } & Source)
  /** `holder` is 0 for the deck, or the seat from whose hand it came. */
  | { readonly type: 'turned-up'; readonly seat: Seat; readonly card: Card; readonly holder: number }
  | {
      readonly type: 'hand-discard';
      readonly seat: Seat;
      readonly owner: Seat;
      readonly card: Card;
      readonly cause: 'ability' | 'blind' | 'hand-limit';
    }
  | ({
      readonly type: 'field-discard';
      readonly seat: Seat;
      readonly card: Card;
      /** The top card, if it no longer fitted and went too. */
      readonly fallen: Card | null;
      readonly rest: readonly Card[];
    } & Spot)
  /** A turned-up card went to the refuse pile. */
  | { readonly type: 'dropped'; readonly card: Card; readonly cause: 'no-fit' | 'firing-ended' }
  | ({ readonly type: 'completed'; readonly seat: Seat; readonly cards: readonly Card[] } & Spot)
  /** Set-aside cards went to the refuse pile. */
  | { readonly type: 'cleared'; readonly seat: Seat; readonly cards: readonly Card[] }
  | { readonly type: 'swept'; readonly cards: readonly Card[]; readonly turns: number }
  | { readonly type: 'joined'; readonly seat: Seat }
  | { readonly type: 'entered'; readonly seat: Seat; readonly tokens: number }
  | { readonly type: 'left'; readonly seat: Seat; readonly cause: Departure | 'no-tokens' }
  | { readonly type: 'game-over'; readonly outcome: Outcome };

export interface Spot {
  readonly owner: Seat;
  readonly place: number;
}

/** The stack that an ability belongs to. */
export interface Source {
  readonly seat: Seat;
  readonly place: number;
  readonly effect: Effect;
}

export function eventFor(event: Event, seat: Seat): Event {
  if (event.type !== 'drew' || event.seat === seat) return event;
  return { type: 'drew', seat: event.seat, card: null, cause: event.cause };
}

export function reveals(event: Event, seat: Seat): boolean {
  switch (event.type) {
    case 'first':
    case 'turned-up':
      return true;
    case 'drew':
      return event.seat === seat;
    case 'played':
      return event.from === 'hand' && event.seat !== seat;
    case 'hand-discard':
      return event.cause === 'blind' || event.owner !== seat;
    default:
      return false;
  }
}
