export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
/** In the order of the ring: each suit beats the next, and the last beats the first. */
export const SUITS = ['C', 'H', 'S', 'D'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const PACK: readonly Card[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Card => `${rank}${suit}`),
).sort();

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/** How many ranks upwards `to` lies from `from`, going round from the King to the Ace: 0 to 12. */
export function ranksBetween(from: Card, to: Card): number {
  return (RANKS.indexOf(rankOf(to)) - RANKS.indexOf(rankOf(from)) + RANKS.length) % RANKS.length;
}

export function rankAbove(card: Card, ranks: number): Rank {
  return RANKS[(RANKS.indexOf(rankOf(card)) + ranks) % RANKS.length];
}

/** Hands and the deck are kept sorted, so that their order says nothing about their past. */
export function withCards(cards: readonly Card[], added: readonly Card[]): Card[] {
  return [...cards, ...added].sort();
}

export function without(cards: readonly Card[], card: Card): Card[] {
  return cards.filter((other) => other !== card);
}

export function faceUp(cards: readonly (Card | null)[]): Card[] {
  return cards.filter((card) => card !== null);
}
