// Which slips are to be tried today. The home page counts them, so this leaves FSRS itself to `schedule.ts`.
import { type KeptReview, type KeptSlip, listReviews, REVIEW_PREFIX } from '../saves/reviews.ts';
import { useListing } from '../saves/useListing.ts';

/** Reviewing a long match must not bury a player. */
export const NEW_EACH_DAY = 10;

export interface DeckCard {
  readonly review: KeptReview;
  readonly slip: KeptSlip;
}

export const midnightAfter = (now: number) => new Date(now).setHours(24, 0, 0, 0);

export const slipsInDeck = ({ slips }: KeptReview) => slips.filter(({ removed }) => !removed);

/** The longest overdue first. Then new ones, from the latest game back, and in each game the worst first. */
export function dueCards(reviews: readonly KeptReview[], now: number): DeckCard[] {
  const [start, end] = [new Date(now).setHours(0, 0, 0, 0), midnightAfter(now)];
  const cards = reviews.flatMap((review) =>
    slipsInDeck(review)
      .toSorted((one, other) => other.equityLoss - one.equityLoss)
      .map((slip) => ({ review, slip })),
  );
  const dueAt = ({ slip }: DeckCard) => slip.schedule?.due ?? Infinity;
  const begunToday = cards.filter(
    ({ slip: { schedule } }) => schedule && schedule.first >= start && schedule.first < end,
  );
  return [
    ...cards.filter((card) => dueAt(card) < end).sort((one, other) => dueAt(one) - dueAt(other)),
    ...cards.filter(({ slip }) => !slip.schedule).slice(0, Math.max(0, NEW_EACH_DAY - begunToday.length)),
  ];
}

/** When there will next be a card, once today's are done. Infinite for an empty deck. */
export function nextDue(reviews: readonly KeptReview[], now: number): number {
  return reviews
    .flatMap(slipsInDeck)
    .reduce((soonest, { schedule }) => Math.min(soonest, schedule?.due ?? midnightAfter(now)), Infinity);
}

const countDue = () => dueCards(listReviews(), Date.now()).length;

export const useDueCount = (): number => useListing(REVIEW_PREFIX, countDue) ?? 0;
