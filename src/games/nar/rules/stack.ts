import { type Card, RANKS, type Rank, rankAbove, rankOf, ranksBetween, suitOf, without } from './cards.ts';

export const PLACES: readonly number[] = [1, 2, 3];
/** The card that would make a stack this tall completes it. */
export const COMPLETE = 4;

/** One place of a field. An empty place has no cards, no mark and no ward. */
export interface Stack {
  /** Bottom card first. */
  readonly cards: readonly Card[];
  /** Whether it has been used in the turn under way. */
  readonly used: boolean;
  /** The opponent last named for it as a reversed King. */
  readonly ward: number | null;
}

export type Field = readonly Stack[];

export const EMPTY_PLACE: Stack = { cards: [], used: false, ward: null };
export const EMPTY_FIELD: Field = PLACES.map(() => EMPTY_PLACE);

export type Misfit =
  | { readonly code: 'same-suit'; readonly card: Card; readonly top: Card }
  | { readonly code: 'wrong-rank'; readonly card: Card; readonly top: Card; readonly ranks: readonly Rank[] }
  | { readonly code: 'skips-place'; readonly lowest: number };

const FIRST_STEPS = [RANKS.length - 1, 0, 1];

/** The ranks that continue a stack of one card or more. */
export function nextRanks(cards: readonly Card[]): Rank[] {
  const steps = cards.length === 1 ? FIRST_STEPS : [ranksBetween(cards[0], cards[1])];
  return steps.map((step) => rankAbove(cards[cards.length - 1], step));
}

/** Why a card cannot go on these cards, or null if it can. */
export function misfitOn(cards: readonly Card[], card: Card): Misfit | null {
  const top = cards.at(-1);
  if (!top) return null;
  const ranks = nextRanks(cards);
  if (!ranks.includes(rankOf(card))) return { code: 'wrong-rank', card, top, ranks };
  return suitOf(card) === suitOf(top) ? { code: 'same-suit', card, top } : null;
}

export function misfitAt(field: Field, place: number, card: Card): Misfit | null {
  const { cards } = field[place - 1];
  if (cards.length > 0) return misfitOn(cards, card);
  const lowest = field.findIndex((stack) => stack.cards.length === 0) + 1;
  return place === lowest ? null : { code: 'skips-place', lowest };
}

export function placesFor(field: Field, card: Card): number[] {
  return PLACES.filter((place) => !misfitAt(field, place, card));
}

export function fitsField(field: Field, card: Card): boolean {
  return field.some(({ cards }) => !misfitOn(cards, card));
}

/** What stays when a card is discarded from a stack, and the top card if it falls too. */
export function closeUp(cards: readonly Card[], card: Card): { rest: Card[]; fallen: Card | null } {
  const rest = without(cards, card);
  const falls = rest.length === 2 && misfitOn([rest[0]], rest[1]);
  return falls ? { rest: [rest[0]], fallen: rest[1] } : { rest, fallen: null };
}

/** The place that holds a card, or 0. */
export function placeOf(field: Field, card: Card): number {
  return field.findIndex(({ cards }) => cards.includes(card)) + 1;
}
