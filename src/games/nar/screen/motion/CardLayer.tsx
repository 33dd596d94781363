import { dequal } from 'dequal/lite';
import { memo, useLayoutEffect, useMemo, useRef } from 'react';
import { useDeferred } from '../../../../kit/Deferred.tsx';
import type { Drag } from '../../../../kit/input/useDrag.ts';
import { motionMs, OWN_MOVE_MS } from '../../../../kit/motion.ts';
import type { Card } from '../../rules/index.ts';
import { playerAt } from '../../rules/state.ts';
import { CardArt, type Detail } from '../art/CardArt.tsx';
import type { PartProps } from '../boardState.ts';
import { type Sprite, spritesOf } from '../layout/sprites.ts';
import { flightsOf, keyframesOf } from './flights.ts';
import type { TimedEvent } from './useTimeline.ts';

interface Props extends PartProps {
  readonly timeline: readonly TimedEvent[];
  readonly recent: ReadonlySet<Card>;
  readonly drag: Drag | null;
}

const LIFT = 0.1;
const DRAGGED_LAYER = 300;
/** Not by `:nth-child`, which would style every card again whenever one comes or goes. */
const SHUFFLED = ['shuffled-left', 'shuffled-right'];
const WIDEST_MINI = 34;
const WIDEST_PLAIN = 66;

/** Every card on the table, in one layer so that each can fly from anywhere to anywhere. */
export function CardLayer(props: Props) {
  const { view, layout, held, suggestion, timeline, recent, drag } = props;
  const resting = useMemo(() => spritesOf(view, layout), [view, layout]);
  const sprites = resting.map((sprite) => (held && sprite.card === held ? pickedUp(sprite, drag) : sprite));
  const ghost = drag && resting.find(({ card }) => held && card === held);
  const layer = useFlights(sprites, props);
  const shuffled = timeline.flatMap(({ event }) => {
    if (event.type === 'turned-up') return [event.holder];
    return event.type === 'hand-discard' && event.cause === 'blind' ? [event.owner] : [];
  });

  return (
    <div className="nar-cards" ref={layer} data-dragging={drag !== null} aria-hidden="true">
      {ghost && <CardSprite sprite={{ ...ghost, key: 'ghost' }} mark="ghost" />}
      {sprites.map((sprite) => {
        const { key, card } = sprite;
        const blind = shuffled.some((seat) => key.startsWith(`back ${seat}`));
        return (
          <CardSprite
            key={key}
            sprite={sprite}
            mark={card ? markOf(props, card) : blind ? SHUFFLED[sprite.layer % 2] : undefined}
            recent={card !== null && recent.has(card) && !view.refuse.includes(card)}
            suggested={suggestion !== null && 'card' in suggestion && suggestion.card === card}
          />
        );
      })}
    </div>
  );
}

type SpriteProps = { sprite: Sprite; mark?: string; recent?: boolean; suggested?: boolean };

const CardSprite = memo(function CardSprite(props: SpriteProps) {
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

function markOf({ view, choice, held, legal, canMove }: Props, card: Card): string | undefined {
  if (card === held) return 'selected';
  if (canMove(card)) return choice?.kind === 'discard' ? 'target' : 'movable';
  const playing = legal.some(({ type }) => type === 'play');
  return playing && playerAt(view, view.seat).hand.includes(card) ? 'idle' : undefined;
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
  const last = useRef<{ sprites: readonly Sprite[]; timeline?: Props['timeline'] }>({ sprites: [] });
  // Asking an element for its animations would make the browser lay out the page.
  const animations = useRef(new Map<string, Animation>());
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { sprites, timeline };
    const duration = motionMs(OWN_MOVE_MS);
    if (duration === 0) return;
    const flights = before.timeline === timeline ? null : flightsOf(timeline, view, layout);
    for (const { key, box } of sprites) {
      const flight = flights?.get(key);
      const was = before.sprites.find((sprite) => sprite.key === key)?.box;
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
