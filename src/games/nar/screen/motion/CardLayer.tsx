import { dequal } from 'dequal/lite';
import { memo, useLayoutEffect, useRef } from 'react';
import type { Box } from '../../../../kit/geometry.ts';
import type { Drag } from '../../../../kit/input/useDrag.ts';
import { motionMs, OWN_MOVE_MS } from '../../../../kit/motion.ts';
import type { Card } from '../../rules/index.ts';
import { playerAt } from '../../rules/state.ts';
import { CardArt, type Detail } from '../art/CardArt.tsx';
import { type Sprite, spritesOf } from '../layout/sprites.ts';
import type { Layout } from '../layout/table.ts';
import { canMove, type Situation } from '../situation.ts';
import { type Journey, journeysOf, keyframesOf } from './journeys.ts';
import type { Beat } from './useNews.ts';

interface Props {
  readonly situation: Situation;
  readonly layout: Layout;
  readonly beats: readonly Beat[];
  readonly recent: ReadonlySet<Card>;
  readonly drag: Drag | null;
}

const LIFT = 0.1;
const DRAGGED_LAYER = 300;
const WIDEST_MINI = 34;
const WIDEST_PLAIN = 66;

/** Every card on the table, in one layer so that each can fly from anywhere to anywhere. */
export function CardLayer({ situation, layout, beats, recent, drag }: Props) {
  const { view, held, suggestion } = situation;
  const resting = spritesOf(view, layout);
  const sprites = resting.map((sprite) => (held && sprite.card === held ? pickedUp(sprite, drag) : sprite));
  const ghost = drag && resting.find(({ card }) => held && card === held);
  const layer = useFlights(sprites, drag ? held : null, beats, () => journeysOf(beats, view, layout));
  const shuffled = beats.flatMap(({ event }) => {
    if (event.type === 'turned-up') return [event.holder];
    return event.type === 'hand-discard' && event.cause === 'blind' ? [event.owner] : [];
  });

  return (
    <div ref={layer} aria-hidden="true">
      {ghost && <CardSprite sprite={{ ...ghost, key: 'ghost' }} mark="ghost" />}
      {sprites.map((sprite) => {
        const { key, card } = sprite;
        const blind = shuffled.some((seat) => key.startsWith(`back ${seat}`));
        return (
          <CardSprite
            key={key}
            sprite={sprite}
            mark={card ? markOf(situation, card) : blind ? 'shuffled' : undefined}
            recent={card !== null && recent.has(card) && !view.refuse.includes(card)}
            suggested={suggestion !== null && 'card' in suggestion && suggestion.card === card}
          />
        );
      })}
    </div>
  );
}

const CardSprite = memo(function CardSprite(props: {
  sprite: Sprite;
  mark?: string;
  recent?: boolean;
  suggested?: boolean;
}) {
  const { key, card, box, layer, tilt = 0, captioned } = props.sprite;
  // Whole pixels keep the pips sharp.
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  return (
    <div
      className="nar-card"
      data-sprite={key}
      data-mark={props.mark}
      data-recent={props.recent}
      data-suggested={props.suggested}
      style={{ width, height, zIndex: layer, transform: `translate(${x}px, ${y}px)` }}
    >
      <div style={tilt ? { rotate: `${tilt}deg` } : undefined}>
        <CardArt card={card} detail={detailFor(width, captioned)} captioned={captioned} />
      </div>
    </div>
  );
}, dequal);

function detailFor(width: number, captioned = false): Detail {
  if (width <= WIDEST_MINI) return 'mini';
  return width <= WIDEST_PLAIN && !captioned ? 'plain' : 'full';
}

function markOf(situation: Situation, card: Card): string | undefined {
  const { view, choice, held } = situation;
  if (card === held) return 'selected';
  if (canMove(situation, card)) return choice?.kind === 'discard' ? 'target' : 'movable';
  const playing = situation.legal.some(({ type }) => type === 'play');
  return playing && playerAt(view, view.seat).hand.includes(card) ? 'idle' : undefined;
}

function pickedUp(sprite: Sprite, drag: Drag | null): Sprite {
  const { box } = sprite;
  if (!drag) return { ...sprite, box: { ...box, y: box.y - LIFT * box.height } };
  // It hangs below the pointer, so that it does not hide the preview of the place under it.
  const carried = { ...box, x: drag.x - box.width / 2, y: drag.y - LIFT * box.height };
  return { ...sprite, box: carried, layer: DRAGGED_LAYER, tilt: 4 };
}

/** After each drawing, animates every card from where it was, by the way that the news says it went. */
function useFlights(
  sprites: readonly Sprite[],
  dragged: Card | null,
  beats: readonly Beat[],
  journeys: () => Map<string, Journey>,
) {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<{ boxes: Map<string, Box>; beats: readonly Beat[] | null }>({
    boxes: new Map(),
    beats: null,
  });
  // Asking an element for its animations would make the browser lay out the page.
  const flights = useRef(new Map<string, Animation>());
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { boxes: new Map(sprites.map(({ key, box }) => [key, box])), beats };
    const duration = motionMs(OWN_MOVE_MS);
    if (duration === 0) return;
    const news = before.beats === beats ? null : journeys();
    for (const { key, box } of sprites) {
      const journey = news?.get(key);
      const was = before.boxes.get(key);
      const from = was ?? journey?.origin;
      if (!from || (!journey && from.x === box.x && from.y === box.y)) continue;
      const element = layer.current?.querySelector(`[data-sprite="${key}"]`);
      flights.current.get(key)?.cancel();
      if (key === dragged) continue;
      const { frames, total } = keyframesOf(
        from,
        journey?.legs ?? [{ to: box, start: 0, duration }],
        box,
        !was,
      );
      if (total > 0 && element) flights.current.set(key, element.animate(frames, total));
    }
  });
  return layer;
}
