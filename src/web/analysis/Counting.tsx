// Whether a review counts for the reader's progress. It does by itself only for a game that they have just played.
import { type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import { seatInOtherGame } from '../../core/match.ts';
import { resultOf } from '../../core/position.ts';
import { Problem, Toggle } from '../../kit/fields.tsx';
import { rich } from '../../kit/rich.ts';
import { isItemStored, persistStorage } from '../../kit/storage.ts';
import { useStore } from '../browser/Store.ts';
import { slipsInDeck } from '../deck/due.ts';
import { Confirm } from '../page/Confirm.tsx';
import { t } from '../progress/messages.ts';
import { reviewId, reviewOf, withoutKnownSlips } from '../progress/reviewOf.ts';
import { href } from '../route.ts';
import { ownLink } from '../saves/link.ts';
import {
  deleteReview,
  findReview,
  type KeptReview,
  listReviews,
  mergeReview,
  REVIEW_PREFIX,
} from '../saves/reviews.ts';
import type { AnalysisStore } from './AnalysisStore.ts';
import type { ReviewedGame } from './game.ts';
import type { ReviewRunner } from './ReviewRunner.ts';

/** Keeps the review of each finished game as soon as it is judged. Returns the switch for that, if there is any such game. */
export function useCounting(store: AnalysisStore, runner: ReviewRunner, { entry, name }: ReviewedGame) {
  const { games, index, seat: viewed } = useStore(store);
  const { findings, level } = useStore(runner);
  const finished = games.flatMap(({ tree, players }, at) => {
    const end = tree.endOf();
    return resultOf(end.position) ? { at, end, players } : [];
  });
  // An id is the hash of a whole game, which is too slow to work out at every move.
  const withIds = () => finished.map((game) => ({ ...game, id: reviewId(game.end) }));
  // The reader had `seat` in game `at`. The games are fixed here, since a line that is tried later was never played.
  const [choice, setChoice] = useState(() => {
    const own = ownLink.get();
    if (store.link && own === store.link.packed && !store.differsFromLink)
      return { games: withIds(), at: games.length - 1, seat: store.link.seat };
    const counted = withIds().filter(({ id }) => findReview(id));
    const [first] = counted;
    return first ? { games: counted, at: first.at, seat: (findReview(first.id) as KeptReview).seat } : null;
  });
  const [kept, setKept] = useState<readonly KeptReview[]>([]);
  const [asking, setAsking] = useState(false);
  const seatIn = (at: number): Seat =>
    choice ? seatInOtherGame(entry.game, choice.seat, at - choice.at, games[at].players.length) : viewed;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the runner's findings say when there are more
  useEffect(() => {
    for (const { at, end, players, id } of choice?.games ?? []) {
      const found = runner.findingsOn(end);
      if (found.length < end.step || (findReview(id)?.level ?? 0) >= level) continue;
      persistStorage();
      const review = reviewOf({ end, players, findings: found, level }, seatIn(at), entry.words);
      mergeReview(withoutKnownSlips(review, listReviews()));
    }
    setKept(choice?.games.flatMap(({ id }) => findReview(id) ?? []) ?? []);
  }, [choice, findings, level]);

  function uncount() {
    for (const { id } of kept) deleteReview(id);
    ownLink.remove();
    setChoice(null);
  }
  function toggle(on: boolean) {
    if (on) setChoice({ games: withIds(), at: index, seat: viewed });
    else if (kept.some(({ slips }) => slips.some(({ schedule }) => schedule))) setAsking(true);
    else uncount();
  }

  if (finished.length === 0) return null;
  const slips = kept.flatMap(slipsInDeck).length;
  const deck = (text: ReactNode) => <a href={href('deck')}>{text}</a>;
  return (
    <div>
      <Toggle checked={choice !== null} onChange={toggle}>
        {t('countGame', { name: name(seatIn(index)) })}
      </Toggle>
      {choice && (
        <p className="field-about">
          {kept.length < choice.games.length
            ? t('countsOnceJudged')
            : rich(t, 'counted', { slips }, { deck })}
        </p>
      )}
      <Problem>{kept.some(({ id }) => !isItemStored(REVIEW_PREFIX + id)) && t('notStored')}</Problem>
      {asking && (
        <Confirm
          title={t('uncountTitle')}
          answers={[{ label: t('uncount'), danger: true, onChoose: uncount }]}
          onClose={() => setAsking(false)}
        >
          {t('uncountAbout')}
        </Confirm>
      )}
    </div>
  );
}
