import { hashText } from '../../core/fairness/derive.ts';
import type { Seat } from '../../core/game.ts';
import { readRecords } from '../../core/record/read.ts';
import { writeGame } from '../../core/record/write.ts';
import type { LocalPlayer } from '../../core/session.ts';
import type { GameNode } from '../../core/tree.ts';
import { type Finding, gradeOf, tally } from '../../study/review.ts';
import { differencesAt } from '../../study/why.ts';
import type { Words } from '../../text/words.ts';
import type { KeptReview, KeptSlip } from '../saves/reviews.ts';

export const reviewId = (end: GameNode) => hashText(writeGame(end)).slice(0, 16);

interface Judged {
  readonly end: GameNode;
  readonly players: readonly LocalPlayer[];
  readonly findings: readonly Finding[];
  readonly level: number;
}

/** What is kept of one seat's part in a judged game. */
export function reviewOf({ end, players, findings, level }: Judged, seat: Seat, words: Words): KeptReview {
  const slips = findings.flatMap(({ decision }) => {
    if (decision?.seat !== seat || !gradeOf(decision)) return [];
    const { step, played, best, equityLoss, outcomes } = decision;
    const [difference] = differencesAt(words, end.at(step).position, decision);
    return { step, seat, played, best, equityLoss, outcomes, code: difference?.code };
  });
  const { decisions, loss } = tally(findings, seat);
  const { game, headers } = end.position;
  const record = slips.length > 0 ? writeGame(end) : '';
  const played = playedAt(headers.Date);
  return {
    id: reviewId(end),
    game: game.id,
    record,
    players,
    seat,
    played,
    level,
    decisions,
    equityLoss: 2 * loss,
    slips,
  };
}

/** A game that was played on from another shares its start, and the slips made there are in the deck already. */
export function withoutKnownSlips(review: KeptReview, known: readonly KeptReview[]): KeptReview {
  const wayTo = ({ record }: KeptReview, step: number) =>
    `${readRecords(record)[0]
      ?.actionLines.slice(0, step)
      .map(({ action }) => action)}`;
  const isKnown = ({ step, seat, played, best }: KeptSlip) =>
    known.some(
      (other) =>
        other.id !== review.id &&
        other.game === review.game &&
        other.slips.some(
          (slip) => slip.step === step && slip.seat === seat && slip.played === played && slip.best === best,
        ) &&
        wayTo(other, step) === wayTo(review, step),
    );
  return { ...review, slips: review.slips.filter((slip) => !isKnown(slip)) };
}

/** A record has only a date. A game of an earlier day is put at that day's end. */
function playedAt(date = ''): number {
  return Math.min(new Date(`${date.replaceAll('.', '-')}T23:59`).getTime() || Infinity, Date.now());
}
