import { dequal } from 'dequal/lite';
import { memo } from 'react';
import { Icon } from '../../../../kit/Icon.tsx';
import { placeProps } from '../../../../kit/input/places.ts';
import { rankOf } from '../../rules/cards.ts';
import { type Defence, defencesOfStack } from '../../rules/defences.ts';
import { modifiersOf } from '../../rules/effects.ts';
import type { Spot } from '../../rules/events.ts';
import type { Card } from '../../rules/index.ts';
import { playerAt } from '../../rules/state.ts';
import { Badge } from '../art/Badge.tsx';
import { CapMark } from '../art/Baize.tsx';
import { Shield } from '../art/Shield.tsx';
import { cardBox, styleOf } from '../layout/boxes.ts';
import type { PlaceLayout } from '../layout/seats.ts';
import { stackId } from '../pickables.ts';
import { fieldInQuestion, type Situation } from '../situation.ts';
import { placeSummary, strongest } from '../summaries.ts';
import { type StackFace, stackFace } from './stackFace.ts';

interface Props extends Spot {
  readonly situation: Situation;
  readonly layout: PlaceLayout;
  /** Whether a dragged card is over it. */
  readonly hovered: boolean;
}

/** One place of a field: the patch of cloth, what its stack does, and its badges. The cards lie above it. */
export function StackPlace({ situation, owner, place, layout, hovered }: Props) {
  const { view, name, choice, suggestion } = situation;
  const { field, status } = playerAt(view, owner);
  const { cards } = field[place - 1];
  const face = stackFace(situation, { owner, place }, layout.folded);
  const suggested =
    suggestion && 'place' in suggestion && suggestion.place === place && owner === fieldInQuestion(view);
  // While cards are being discarded from this field, each of them is a place instead.
  const pickedByCard = choice?.kind === 'discard' && choice.from === 'field' && choice.owner === owner;
  const pickable = !pickedByCard && status === 'in';
  return (
    <Patch
      id={stackId(owner, place)}
      summary={pickable && `${placeSummary(view, { owner, place }, name)} ${face.spoken ?? ''}`.trim()}
      layout={layout}
      cards={cards}
      face={face}
      shield={cards.length > 0 ? strongest(defencesOfStack(view, owner, place)) : undefined}
      hovered={hovered}
      suggested={Boolean(suggested)}
    />
  );
}

interface PatchProps extends Pick<Props, 'layout' | 'hovered'> {
  readonly id: string;
  /** False while it cannot be picked. */
  readonly summary: string | false;
  readonly cards: readonly Card[];
  readonly face: StackFace;
  readonly shield: Defence | undefined;
  readonly suggested: boolean;
}

const Patch = memo(function Patch({
  id,
  summary,
  layout,
  cards,
  face,
  shield,
  hovered,
  suggested,
}: PatchProps) {
  const { box, fan, label, folded } = layout;
  const { text, tone, mark, modifier, tag } = face;
  return (
    <div
      className="nar-place"
      style={styleOf(box)}
      data-mark={mark}
      data-empty={cards.length === 0}
      data-folded={folded}
      data-type={typeSize(layout)}
      data-hovered={hovered}
      data-suggested={suggested}
      {...(summary ? placeProps(id, summary) : { 'aria-hidden': true })}
    >
      {cards.length === 0 && (
        <span className="nar-outline" style={styleOf(cardBox(fan, 0, 1), box)}>
          {mark === 'destination' ? <Icon name="plus" /> : <CapMark />}
        </span>
      )}
      {!folded && <Badges cards={cards} layout={layout} />}
      {shield && <Shield rank={rankOf(shield.card)} level={shield.level} />}
      <span className="nar-label" data-tone={tone} style={styleOf(label, box)}>
        <span>
          {modifier && <Badge modifier={modifier} />} {text}
        </span>
      </span>
      {tag && (
        <span className="nar-tag" data-kind={tag.kind}>
          {tag.reveals && <Icon name="eye" />}
          {tag.text}
        </span>
      )}
    </div>
  );
}, dequal);

function typeSize({ label, folded }: PlaceLayout) {
  if (folded || label.width < 90) return 'tiny';
  if (label.width < 112) return 'small';
  return label.height >= 38 && label.width < 150 ? 'medium' : undefined;
}

/** Each badge sits on the seam between the two cards that make it. */
function Badges({ cards, layout }: { cards: readonly Card[]; layout: PlaceLayout }) {
  return modifiersOf(cards).map((modifier, i) => {
    const { x, y, height } = cardBox(layout.fan, i + 1, cards.length);
    const style = { left: x - layout.box.x, top: y - layout.box.y + 0.8 * height };
    return <Badge key={cards[i + 1]} modifier={modifier} style={style} />;
  });
}
