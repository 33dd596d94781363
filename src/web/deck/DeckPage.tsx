import { useMemo, useState } from 'react';
import { RULES } from '../../catalogue/summaries.ts';
import { act } from '../../core/position.ts';
import { readRecords } from '../../core/record/read.ts';
import { replay } from '../../core/record/replay.ts';
import type { GameNode } from '../../core/tree.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { DialogButton } from '../../kit/DialogButton.tsx';
import { formatDate } from '../../text/format.ts';
import { useTitle } from '../browser/useTitle.ts';
import { Confirm } from '../page/Confirm.tsx';
import { Trouble } from '../page/Page.tsx';
import { useEntry } from '../page/useScreen.ts';
import { href } from '../route.ts';
import { goToReview, withPlayers } from '../saves/link.ts';
import { deleteReview, listReviews } from '../saves/reviews.ts';
import { SlipScreen } from '../solve/SlipScreen.tsx';
import { useNaming } from '../table/players.ts';
import { type DeckCard, dueCards, nextDue } from './due.ts';
import { t } from './messages.ts';
import { removeCard, schedule } from './schedule.ts';

/** Today's cards, of every game. They are dealt once, so that a card stays on the screen after it is answered. */
export default function DeckPage() {
  const [cards, setCards] = useState(() => dueCards(listReviews(), Date.now()));
  const [index, setIndex] = useState(0);
  const card = cards[index];
  const node = useMemo(() => card && nodeOf(card), [card]);

  if (!card) return <Finished />;
  if (!node) {
    const remove = () => {
      deleteReview(card.review.id);
      setCards(cards.filter(({ review }, at) => at < index || review !== card.review));
    };
    return (
      <Trouble title={t('heading')} actions={<Button onClick={remove}>{t('removeGame')}</Button>}>
        {t('damaged')}
      </Trouble>
    );
  }
  const title = t('cardNumber', { number: index + 1, count: cards.length });
  return <Card key={index} {...{ card, node, title }} onNext={() => setIndex(index + 1)} />;
}

function nodeOf({ review, slip }: DeckCard): GameNode | null {
  const [record] = readRecords(review.record);
  const node =
    record && replay({ ...record, actionLines: record.actionLines.slice(0, slip.step) }, RULES).node;
  return node?.step === slip.step && act(node.position, slip.seat, slip.best).ok ? node : null;
}

type CardProps = { card: DeckCard; node: GameNode; title: string; onNext: () => void };

function Card({ card, node, title, onNext }: CardProps) {
  const { review, slip } = card;
  const { words } = useEntry(node.position.game.id);
  const name = useNaming(review.players, words);
  const [due, setDue] = useState<number>();
  const heading = t('headingOf', { game: words.title });
  useTitle(heading);
  const analyse = () =>
    goToReview([withPlayers(review.record, review.players)], slip.seat, 'at', `1.${slip.step}`);
  function remove() {
    removeCard(card);
    onNext();
  }
  const askToRemove = (close: () => void) => (
    <Confirm
      title={t('removeTitle')}
      answers={[{ label: t('remove'), danger: true, onChoose: remove }]}
      onClose={close}
    >
      {t('removeAbout')}
    </Confirm>
  );
  const actions = (solved: boolean) => (
    <>
      <Button tone={solved ? 'primary' : 'plain'} onClick={onNext}>
        {t(solved ? 'next' : 'skip')}
      </Button>
      {solved && (
        <Button icon="chart" onClick={analyse}>
          {t('analyse')}
        </Button>
      )}
      <DialogButton icon="trash" iconOnly dialog={askToRemove}>
        {t('removeCard')}
      </DialogButton>
    </>
  );
  return (
    <SlipScreen
      {...{ slip, node, name, heading, actions }}
      level={review.level}
      title={due ? t('comesBack', { date: formatDate(due) }) : title}
      back={{ to: href('study', review.game), label: t('study') }}
      onFirstTry={(right) => setDue(schedule(card, right, Date.now()))}
    />
  );
}

function Finished() {
  const [reviews, now] = [listReviews(), Date.now()];
  const [skipped, next] = [dueCards(reviews, now).length, nextDue(reviews, now)];
  const study = (
    <LinkButton tone="primary" href={href('study')}>
      {t('study')}
    </LinkButton>
  );
  return (
    <Trouble title={t('heading')} actions={study}>
      {skipped > 0
        ? t('skipped', { count: skipped })
        : next === Infinity
          ? t('empty')
          : t('done', { date: formatDate(next) })}
    </Trouble>
  );
}
