// The reviews of a player's own games. Progress is worked out from them, and their slips are the deck's cards.
import type { Card } from 'ts-fsrs';
import type { Seat } from '../../core/game.ts';
import type { LocalPlayer } from '../../core/session.ts';
import { finder, namesUnder, parseJson, readItem, removeItem, writeItem } from '../../kit/storage.ts';
import type { Slip } from '../../study/review.ts';
import { arePlayers, isTime } from './saves.ts';

export const REVIEW_PREFIX = 'narhall:review:';
/** Other signs of progress, each as JSON with a `version` and the time it was `updated`. */
export const PROGRESS_PREFIX = 'narhall:progress:';
const VERSION = 1;

/** What FSRS knows of a card, with its dates as times, and when it was `first` tried. */
export type Schedule = Omit<Card, 'due' | 'last_review'> & Record<'due' | 'last_review' | 'first', number>;

export interface KeptSlip extends Slip {
  /** The code of the weightiest difference from the best action, if one was found. */
  readonly code?: string;
  /** Absent until it has been tried. */
  readonly schedule?: Schedule;
  /** The player has taken it out of the deck. It still counts for their progress. */
  readonly removed?: boolean;
}

/** One seat's part in one game. It outlasts the game's save. */
export interface KeptReview {
  /** A hash of the game's record. */
  readonly id: string;
  readonly game: string;
  /** Empty if there is no slip to set. */
  readonly record: string;
  readonly players: readonly LocalPlayer[];
  readonly seat: Seat;
  readonly played: number;
  readonly level: number;
  readonly decisions: number;
  /** Summed over the decisions. */
  readonly equityLoss: number;
  readonly slips: readonly KeptSlip[];
}

export function storeReview({ id, ...review }: KeptReview) {
  return writeItem(REVIEW_PREFIX + id, JSON.stringify({ ...review, version: VERSION, updated: Date.now() }));
}

/** Null if there is none that this release can read. */
export const findReview = finder(REVIEW_PREFIX, parseReview);

export const deleteReview = (id: string) => removeItem(REVIEW_PREFIX + id);

/** The latest game first. */
export function listReviews(): KeptReview[] {
  return namesUnder(REVIEW_PREFIX)
    .flatMap((id) => findReview(id) ?? [])
    .sort((one, other) => other.played - one.played);
}

/** Of two reviews of a game the deeper is kept, and each slip has its later schedule. An unreadable one is left alone. */
export function mergeReview(added: KeptReview): void {
  const own = findReview(added.id);
  if (!own && readItem(REVIEW_PREFIX + added.id) === null) storeReview(added);
  if (own?.seat !== added.seat) return;
  const scheduleAt = (step: number) =>
    [...own.slips, ...added.slips]
      .flatMap((slip) => (slip.step === step && slip.schedule) || [])
      .sort((one, other) => other.last_review - one.last_review)[0];
  const deeper = added.level > own.level ? added : own;
  const removedAt = (step: number) =>
    [...own.slips, ...added.slips].some((slip) => slip.step === step && slip.removed) || undefined;
  const slips = deeper.slips.map((slip) => ({
    ...slip,
    schedule: scheduleAt(slip.step),
    removed: removedAt(slip.step),
  }));
  const differs = ({ schedule, removed }: KeptSlip, index: number) =>
    schedule !== own.slips[index].schedule || removed !== own.slips[index].removed;
  if (deeper !== own || slips.some(differs)) storeReview({ ...deeper, played: own.played, slips });
}

export function parseReview(id: string, text: string): KeptReview | null {
  const json = Object(parseJson(text));
  const { version, game, record, players, seat, played, level, decisions, equityLoss, slips } = json;
  const whole =
    version === VERSION &&
    [game, record].every((value) => typeof value === 'string') &&
    [seat, level, decisions, equityLoss].every(Number.isFinite) &&
    isTime(played) &&
    arePlayers(players) &&
    Array.isArray(slips) &&
    slips.every(isSlip);
  return whole ? { ...json, id } : null;
}

function isSlip(json: unknown): boolean {
  const { step, seat, played, best, equityLoss, schedule } = Object(json);
  return (
    [step, seat, equityLoss].every(Number.isFinite) &&
    [played, best].every((action) => typeof action === 'string') &&
    (schedule === undefined || [schedule?.due, schedule?.last_review, schedule?.first].every(isTime))
  );
}
