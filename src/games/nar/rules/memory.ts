import type { Seat } from '../../../core/game.ts';
import type { Card } from './cards.ts';
import { DECK, type Lot } from './state.ts';

/** After a hidden draw, whatever may have been in the deck may be in that hand. */
export function afterDraw(memory: readonly Lot[], seat: Seat): readonly Lot[] {
  const isNews = ({ holders }: Lot) => holders.includes(DECK) && !holders.includes(seat);
  if (!memory.some(isNews)) return memory;
  return tidy(memory.map((lot) => (isNews(lot) ? { ...lot, holders: [...lot.holders, seat] } : lot)));
}

/** Nothing is in a hand or a deck that has run out. */
export function afterEmptying(memory: readonly Lot[], emptied: number): Lot[] {
  return tidy(memory.map((lot) => ({ ...lot, holders: lot.holders.filter((holder) => holder !== emptied) })));
}

/** Cards that everyone saw go into the deck are there and nowhere else. */
export function afterShufflingIn(memory: readonly Lot[], shown: readonly Card[]): Lot[] {
  const others = memory.map((lot) => ({ ...lot, cards: lot.cards.filter((card) => !shown.includes(card)) }));
  return tidy([...others, { cards: shown, holders: [DECK] }]);
}

/** Whatever may have been in a leaver's hand may now be in the deck. */
export function afterLeaving(memory: readonly Lot[], seat: Seat): Lot[] {
  const moved = (holder: number) => (holder === seat ? DECK : holder);
  return tidy(memory.map((lot) => ({ ...lot, holders: lot.holders.map(moved) })));
}

/** One lot for each set of holders, all in a fixed order. This is what bounds the memory. */
export function tidy(lots: readonly Lot[]): Lot[] {
  const merged = new Map<string, Lot>();
  for (const lot of lots) {
    if (lot.cards.length === 0 || lot.holders.length === 0) continue;
    const holders = [...new Set(lot.holders)].sort();
    const key = holders.join('');
    merged.set(key, { cards: [...(merged.get(key)?.cards ?? []), ...lot.cards].sort(), holders });
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, lot]) => lot);
}
