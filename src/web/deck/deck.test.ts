import { beforeEach, expect, test } from 'vitest';
import { stubStorage } from '../../kit/testing/storage.ts';
import { withoutKnownSlips } from '../progress/reviewOf.ts';
import { writeBackup } from '../saves/backup.ts';
import { readBackup } from '../saves/readBackup.ts';
import { restore } from '../saves/restore.ts';
import { findReview, listReviews, mergeReview } from '../saves/reviews.ts';
import { dueCards, nextDue } from './due.ts';
import { removeCard, schedule } from './schedule.ts';

const day = (number, hour = 12) => new Date(2026, 0, number, hour).getTime();
const review = (id, steps, more = {}) => ({
  ...{
    id,
    game: 'nard',
    record: '',
    players: [],
    seat: 1,
    played: day(1),
    level: 5,
    decisions: 20,
    equityLoss: 1,
  },
  slips: steps.map((step) => ({ step, seat: 1, played: 'a', best: 'b', equityLoss: step / 10 })),
  ...more,
});
const due = (now) => dueCards(listReviews(), now);
const names = (now) => due(now).map(({ review, slip }) => review.id + slip.step);

let storage: ReturnType<typeof stubStorage>;
beforeEach(() => {
  storage = stubStorage();
});

test('a missed card is back the next morning, and a known one ever more seldom', () => {
  mergeReview(review('a', [1]));
  schedule(due(day(1))[0], false, day(1, 23));
  expect([names(day(1, 23)), names(day(2, 7))]).toEqual([[], ['a1']]);
  const times = [day(2)];
  for (let tries = 0; tries < 4; tries++) times.push(schedule(due(times[tries])[0], true, times[tries]));
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(gaps.slice(1).every((gap, index) => gap > gaps[index])).toBe(true);
  expect(nextDue(listReviews(), day(2))).toBe(times[4]);
});

test('ten new cards come each day, from the latest game and its worst slip', () => {
  mergeReview(review('old', [1, 2, 3, 4, 5, 6]));
  mergeReview(review('new', [1, 2, 3, 4, 5, 6], { played: day(2) }));
  expect(names(day(3)).join(' ')).toBe('new6 new5 new4 new3 new2 new1 old6 old5 old4 old3');
  for (const card of due(day(3))) schedule(card, true, day(3));
  expect([names(day(3)), names(day(4))]).toEqual([[], ['old2', 'old1']]);
});

test('a card that another tab has answered is not scheduled twice', () => {
  mergeReview(review('a', [1]));
  const [card] = due(day(1));
  expect(schedule(card, false, day(1))).toBe(schedule(card, true, day(1, 13)));
  expect(findReview('a').slips[0].schedule.reps).toBe(1);
});

test('a deeper review keeps the schedules of the slips that it confirms, and a shallower changes nothing', () => {
  mergeReview(review('a', [1, 2]));
  for (const card of due(day(1))) schedule(card, true, day(1));
  mergeReview(review('a', [2, 3], { level: 6 }));
  mergeReview(review('a', [4]));
  expect(findReview('a').slips.map(({ step, schedule }) => [step, schedule?.reps])).toEqual([
    [2, 1],
    [3, undefined],
  ]);
});

test('a removed card stays out of the deck, even after a deeper review', () => {
  mergeReview(review('a', [1, 2]));
  removeCard(due(day(1))[0]);
  expect(names(day(1))).toEqual(['a1']);
  mergeReview(review('a', [2], { level: 6 }));
  expect([names(day(1)), nextDue(listReviews(), day(1))]).toEqual([[], Infinity]);
});

test('a game played on from another adds only the slips made after they part', () => {
  const start = '[Game "nard"]\n* first 1\n* roll 6-5\n';
  mergeReview(review('a', [2, 3], { record: `${start}1 move 13/7 13/8` }));
  const playedOn = review('b', [2, 3], { record: `${start}1 move 24/13` });
  mergeReview(withoutKnownSlips(playedOn, listReviews()));
  expect(names(day(1)).sort()).toEqual(['a2', 'a3', 'b3']);
});

test('a restore keeps the later try at each card, the later progress, and a newer release’s review as it is', async () => {
  const [rating, newer] = ['narhall:progress:rating', 'narhall:review:newer'];
  mergeReview(review('a', [1, 2]));
  schedule(due(day(1))[0], true, day(1));
  storage.elsewhere(rating, '{"version":1,"updated":2}');
  storage.elsewhere(newer, '{"version":9}');
  const file = await readBackup(writeBackup());

  storage.clear();
  mergeReview(review('a', [1, 2]));
  schedule(due(day(1))[1], true, day(1));
  storage.elsewhere(rating, '{"version":1,"updated":1}');
  restore(file);
  mergeReview(review('newer', [1]));
  expect(names(day(1))).toEqual([]);
  expect([storage.items[rating], storage.items[newer]]).toEqual([
    '{"version":1,"updated":2}',
    '{"version":9}',
  ]);
  const once = { ...storage.items };
  restore(file);
  expect({ ...storage.items }).toEqual(once);
});
