import type { Box } from '../../../../kit/geometry.ts';
import type { Spot } from '../../rules/events.ts';
import type { View } from '../../rules/index.ts';
import { DECK, playerAt } from '../../rules/state.ts';
import { cardBox } from '../layout/boxes.ts';
import { backKey, turnedUpBox } from '../layout/sprites.ts';
import type { Layout } from '../layout/table.ts';
import type { Beat } from './useNews.ts';

interface Leg {
  readonly to: Box;
  readonly start: number;
  readonly duration: number;
}

/** The way that a card took during the news. `origin` is where it came from, if it was hidden. */
export interface Journey {
  origin?: Box;
  readonly legs: Leg[];
}

/** By sprite key. */
export function journeysOf(beats: readonly Beat[], view: View, layout: Layout): Map<string, Journey> {
  const journeys = new Map<string, Journey>();
  const holderBox = (holder: number) =>
    holder === DECK ? layout.deck : cardBox(layout.seats[holder].hand, 0, 1);

  for (const [i, { event, start, duration }] of beats.entries()) {
    const go = (key: string, to: Box, origin?: Box) => {
      const journey = journeys.get(key) ?? { origin, legs: [] };
      journey.legs.push({ to, start, duration });
      journeys.set(key, journey);
    };
    if (event.type === 'drew') {
      const { hand } = playerAt(view, event.seat);
      const later = beats
        .slice(i + 1)
        .filter((beat) => beat.event.type === 'drew' && beat.event.seat === event.seat);
      const key = event.card && hand[0] ? event.card : backKey(event.seat, hand.length - 1 - later.length);
      go(key, holderBox(event.seat), layout.deck);
    } else if (event.type === 'played') {
      go(event.card, topOfStack(layout, event, event.onto.length), holderBox(event.seat));
    } else if (event.type === 'turned-up') go(event.card, turnedUpBox(layout), holderBox(event.holder));
    else if (event.type === 'hand-discard') go(event.card, layout.refuse, holderBox(event.owner));
    else if (event.type === 'dropped') go(event.card, layout.refuse);
    else if (event.type === 'field-discard') {
      for (const card of [event.card, event.fallen]) if (card) go(card, layout.refuse);
    } else if (event.type === 'cleared' || (event.type === 'completed' && !isClearedAtOnce(beats, i))) {
      for (const card of event.cards) go(card, layout.refuse);
    }
  }
  return journeys;
}

/** The keyframes that take a card from `from` to where it now lies, and the time that they span. */
export function keyframesOf(from: Box, legs: readonly Leg[], final: Box, hidden: boolean) {
  const total = Math.max(...legs.map(({ start, duration }) => start + duration));
  const frame = (box: Box, time: number, opacity = 1) => ({
    transform: `translate(${box.x}px, ${box.y}px) scale(${box.width / final.width})`,
    opacity,
    offset: Math.min(1, time / total),
    easing: 'cubic-bezier(0.3, 0, 0.2, 1)',
  });
  const waiting = legs[0].start > 0 ? [0, legs[0].start] : [];
  const frames = waiting.map((time) => frame(from, time, hidden ? 0 : 1));
  let at = from;
  for (const [i, { to, start, duration }] of legs.entries()) {
    const next = legs[i + 1];
    frames.push(frame(at, start));
    at = next ? to : final;
    frames.push(frame(at, next ? Math.min(start + duration, next.start) : total));
  }
  return { frames, total };
}

/** A place's box, or its owner's plate while the field is folded away. */
export function placeBox(layout: Layout, { owner, place }: Spot): Box {
  const seat = layout.seats[owner];
  return seat.places[place - 1]?.box ?? seat.plate;
}

function topOfStack(layout: Layout, { owner, place }: Spot, beneath: number): Box {
  const seat = layout.seats[owner];
  return cardBox(seat.places[place - 1]?.fan ?? seat.hand, beneath, beneath + 1);
}

/** Such a stack is seen to fire where it lies, and goes straight to the refuse pile. */
function isClearedAtOnce(beats: readonly Beat[], completed: number): boolean {
  return beats.slice(completed).some(({ event }) => event.type === 'cleared');
}
