import type { Seat } from '../../../core/game.ts';
import type { Card } from '../rules/index.ts';

/** Something on the table that can be picked. */
export type Pickable =
  | { readonly kind: 'deck' | 'refuse' | 'ring' }
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'seat'; readonly owner: Seat }
  | { readonly kind: 'stack'; readonly owner: Seat; readonly place: number };

export const cardId = (card: Card) => `card:${card}`;
export const seatId = (owner: Seat) => `seat:${owner}`;
export const stackId = (owner: Seat, place: number) => `stack:${owner}:${place}`;

export function readId(id: string): Pickable {
  const [kind, first, second] = id.split(':');
  if (kind === 'card') return { kind, card: first as Card };
  if (kind === 'seat') return { kind, owner: Number(first) };
  if (kind === 'stack') return { kind, owner: Number(first), place: Number(second) };
  return { kind: kind === 'deck' || kind === 'refuse' ? kind : 'ring' };
}
