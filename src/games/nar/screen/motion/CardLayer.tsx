import { dequal } from 'dequal/lite';
import { memo, useLayoutEffect, useMemo, useRef } from 'react';
import { useDeferred } from '../../../../kit/Deferred.tsx';
import type { Box } from '../../../../kit/geometry.ts';
import type { Drag } from '../../../../kit/input/useDrag.ts';
import { motionMs, OWN_MOVE_MS } from '../../../../kit/motion.ts';
import { CardArt, type Detail } from '../art/CardArt.tsx';
import type { PartProps } from '../boardState.ts';
import { type Sprite, spritesOf } from '../layout/sprites.ts';
import type { CardMarks } from './cardMarks.ts';
import { flightsOf, keyframesOf } from './flights.ts';
import type { TimedEvent } from './useTimeline.ts';

interface Props extends PartProps {
  readonly timeline: readonly TimedEvent[];
  readonly marks: (sprite: Sprite) => CardMarks;
  readonly drag: Drag | null;
}

const LIFT = 0.1;
const DRAGGED_LAYER = 300;
const WIDEST_MINI = 34;
const WIDEST_PLAIN = 66;

/** Every card on the table, in one layer so that each can fly from anywhere to anywhere. */
export function CardLayer(props: Props) {
  const { view, layout, held, marks, drag } = props;
  const resting = useMemo(() => spritesOf(view, layout), [view, layout]);
  const sprites = resting.map((sprite) => (held && sprite.card === held ? pickedUp(sprite, drag) : sprite));
  const ghost = drag && resting.find(({ card }) => held && card === held);
  const layer = useFlights(sprites, props);
  return (
    <div className="nar-cards" ref={layer} data-dragging={drag !== null} aria-hidden="true">
      {ghost && <CardSprite sprite={{ ...ghost, key: 'ghost' }} mark="ghost" />}
      {sprites.map((sprite) => (
        <CardSprite
          key={sprite.key}
          sprite={sprite}
          {...marks(sprite)}
          {...(sprite.key === held && { mark: 'selected' })}
        />
      ))}
    </div>
  );
}

const CardSprite = memo(function CardSprite(props: CardMarks & { sprite: Sprite }) {
  const { key, card, box, layer, tilt = 0, captioned } = props.sprite;
  // Whole pixels keep the pips sharp.
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
  // A card sets off with the face that it had, and takes on more or less detail on its way.
  const art = useDeferred(
    <CardArt card={card} detail={detailFor(width, captioned)} captioned={captioned} />,
    card,
  );
  return (
    <div
      className="nar-card"
      data-sprite={key}
      data-mark={props.mark}
      data-recent={props.recent}
      data-suggested={props.suggested}
      style={{ width, height, zIndex: layer, transform: `translate(${x}px, ${y}px)` }}
    >
      <div style={tilt ? { rotate: `${tilt}deg` } : undefined}>{art}</div>
    </div>
  );
}, dequal);

function detailFor(width: number, captioned = false): Detail {
  if (width <= WIDEST_MINI) return 'mini';
  return width <= WIDEST_PLAIN && !captioned ? 'plain' : 'full';
}

function pickedUp(sprite: Sprite, drag: Drag | null): Sprite {
  const { box } = sprite;
  if (!drag) return { ...sprite, box: { ...box, y: box.y - LIFT * box.height } };
  // It hangs below the pointer, so that it does not hide the preview of the place under it.
  const carried = { ...box, x: drag.x - box.width / 2, y: drag.y - LIFT * box.height };
  return { ...sprite, box: carried, layer: DRAGGED_LAYER, tilt: 4 };
}

/** After each drawing, animates every card from where it was, by the way that the timeline says it went. */
function useFlights(sprites: readonly Sprite[], { view, layout, held, timeline, drag }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<{ boxes?: Map<string, Box>; timeline?: Props['timeline'] }>({});
  // Asking an element for its animations would make the browser lay out the page.
  const animations = useRef(new Map<string, Animation>());
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { boxes: new Map(sprites.map(({ key, box }) => [key, box])), timeline };
    const duration = motionMs(OWN_MOVE_MS);
    if (duration === 0) return;
    const flights = before.timeline === timeline ? null : flightsOf(timeline, view, layout);
    for (const { key, box } of sprites) {
      const flight = flights?.get(key);
      const was = before.boxes?.get(key);
      const from = was ?? flight?.origin;
      if (!from || (!flight && from.x === box.x && from.y === box.y)) continue;
      const element = layer.current?.querySelector(`[data-sprite="${key}"]`);
      animations.current.get(key)?.cancel();
      if (drag && key === held) continue;
      const legs = flight?.legs ?? [{ to: box, start: 0, duration }];
      const { frames, total } = keyframesOf(from, legs, box, !was);
      if (total > 0 && element) animations.current.set(key, element.animate(frames, total));
    }
  });
  return layer;
}
