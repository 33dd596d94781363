import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { findReview, storeReview } from '../saves/reviews.ts';
import { type DeckCard, midnightAfter } from './due.ts';

/** In whole days: an answer that was shown minutes ago is remembered, not found. */
const scheduler = fsrs({ enable_short_term: false });

/** Notes a first try at a card, and returns when it is due again. */
export function schedule(card: DeckCard, right: boolean, now: number): number | undefined {
  // Another tab may have answered it, or another card of its game, since it was dealt.
  const review = findReview(card.review.id);
  const slip = review?.slips.find(({ step }) => step === card.slip.step);
  if (!review || !slip) return undefined;
  const before = slip.schedule;
  if (before && before.due >= midnightAfter(now)) return before.due;

  const { card: after } = scheduler.next(
    before ?? createEmptyCard(now),
    now,
    right ? Rating.Good : Rating.Again,
  );
  const schedule = { ...after, due: after.due.getTime(), last_review: now, first: before?.first ?? now };
  storeReview({
    ...review,
    slips: review.slips.map((each) => (each === slip ? { ...slip, schedule } : each)),
  });
  return schedule.due;
}

export function removeCard(card: DeckCard): void {
  const review = findReview(card.review.id);
  if (!review) return;
  const slips = review.slips.map((slip) =>
    slip.step === card.slip.step ? { ...slip, removed: true } : slip,
  );
  storeReview({ ...review, slips });
}
