import type { Box } from '../../../../kit/geometry.ts';
import { placeProps } from '../../../../kit/input/places.ts';
import { faceUp } from '../../rules/cards.ts';
import { effectOf } from '../../rules/effects.ts';
import type { Card } from '../../rules/index.ts';
import { currentFiring, playerAt } from '../../rules/state.ts';
import { discardClause } from '../../words/actions.ts';
import { cardName } from '../../words/cards.ts';
import { effectLabel } from '../../words/effects.ts';
import { exposedBox, styleOf } from '../layout/boxes.ts';
import { byRank, turnedUpBox } from '../layout/sprites.ts';
import type { Layout } from '../layout/table.ts';
import { cardId } from '../pickables.ts';
import { canMove, type Situation } from '../situation.ts';

interface Props {
  readonly situation: Situation;
  readonly layout: Layout;
}

interface CardPlace {
  readonly card: Card;
  readonly box: Box;
  readonly about: string;
}

/** The cards that can be picked one by one, as unseen buttons over their pictures. */
export function CardPlaces({ situation, layout }: Props) {
  const places = [
    ...onField(situation, layout),
    ...turnedUp(situation, layout),
    ...inHand(situation, layout),
  ];
  return places.map(({ card, box, about }) => (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: placeProps gives it the role of a button
    <div
      key={card}
      className="nar-card-place"
      style={styleOf(box)}
      aria-pressed={situation.held === card}
      {...placeProps(cardId(card), `${cardName(card)}, ${about}`)}
    />
  ));
}

function inHand(situation: Situation, layout: Layout): CardPlace[] {
  const { view, choice } = situation;
  if (view.seat !== layout.near) return [];
  const cards = faceUp(byRank(playerAt(view, view.seat).hand));
  const can = choice?.kind === 'discard' ? ' Can be discarded.' : ' Can be played.';
  return cards.map((card, i) => ({
    card,
    box: exposedBox(layout.seats[view.seat].hand, i, cards.length),
    about: `in hand. ${effectLabel(effectOf([card]))}.${canMove(situation, card) ? can : ''}`,
  }));
}

function turnedUp({ view }: Situation, layout: Layout): CardPlace[] {
  const card = currentFiring(view)?.turnedUp;
  return card ? [{ card, box: turnedUpBox(layout), about: 'turned up.' }] : [];
}

function onField(situation: Situation, layout: Layout): CardPlace[] {
  const { view, name, choice } = situation;
  if (choice?.kind !== 'discard' || choice.from !== 'field') return [];
  const { owner } = choice;
  return layout.seats[owner].places.flatMap(({ fan }, i) => {
    const { cards } = playerAt(view, owner).field[i];
    return cards.map((card, index) => {
      const can = canMove(situation, card)
        ? `Can be discarded: ${discardClause(view, owner, card)}`
        : 'Out of reach';
      return {
        card,
        box: exposedBox(fan, index, cards.length),
        about: `in ${name(owner)}’s place ${i + 1}. ${can}.`,
      };
    });
  });
}
