import type { Box } from '../../../../kit/geometry.ts';
import type { Place } from '../../rules/events.ts';
import type { View } from '../../rules/index.ts';
import { DECK, playerAt } from '../../rules/state.ts';
import { cardBox } from '../layout/boxes.ts';
import { backKey, turnedUpBox } from '../layout/sprites.ts';
import type { Layout } from '../layout/table.ts';
import type { TimedEvent } from './useTimeline.ts';

type Leg = Omit<TimedEvent, 'event'> & { readonly to: Box };

/** The way that a card took during a timeline. `origin` is where it came from, if it was hidden. */
interface Flight {
  origin?: Box;
  readonly legs: Leg[];
}

/** By sprite key. */
export function flightsOf(timeline: readonly TimedEvent[], view: View, layout: Layout): Map<string, Flight> {
  const flights = new Map<string, Flight>();
  const holderBox = (holder: number) =>
    holder === DECK ? layout.deck : cardBox(layout.seats[holder].hand, 0, 1);

  for (const [i, { event, start, duration }] of timeline.entries()) {
    const go = (key: string, to: Box, origin?: Box) => {
      const flight = flights.get(key) ?? { origin, legs: [] };
      flight.legs.push({ to, start, duration });
      flights.set(key, flight);
    };
    const later = timeline.slice(i + 1).map((timed) => timed.event);
    // A stack that clears in the same step is seen to fire where it lies.
    const clearsLater = later.some(({ type }) => type === 'cleared');
    if (event.type === 'drew') {
      const { hand } = playerAt(view, event.seat);
      const laterDraws = later.filter((other) => other.type === 'drew' && other.seat === event.seat).length;
      const key = event.card && hand[0] ? event.card : backKey(event.seat, hand.length - 1 - laterDraws);
      go(key, holderBox(event.seat), layout.deck);
    } else if (event.type === 'played') {
      const { places, hand } = layout.seats[event.owner];
      const top = cardBox(places[event.place - 1]?.fan ?? hand, event.onto.length, event.onto.length + 1);
      go(event.card, top, holderBox(event.seat));
    } else if (event.type === 'turned-up') go(event.card, turnedUpBox(layout), holderBox(event.holder));
    else if (event.type === 'hand-discard') go(event.card, layout.refuse, holderBox(event.owner));
    else if (event.type === 'dropped') go(event.card, layout.refuse);
    else if (event.type === 'field-discard') {
      for (const card of [event.card, event.fallen]) if (card) go(card, layout.refuse);
    } else if (event.type === 'cleared' || (event.type === 'completed' && !clearsLater)) {
      for (const card of event.cards) go(card, layout.refuse);
    }
  }
  return flights;
}

/** The keyframes that take a card from `from` to where it now lies, and the time that they span. */
export function keyframesOf(from: Box, legs: readonly Leg[], final: Box, hidden: boolean) {
  const total = Math.max(...legs.map(({ start, duration }) => start + duration));
  const frame = (box: Box, time: number, shown = true) => ({
    transform: `translate(${box.x}px, ${box.y}px) scale(${shown ? box.width / final.width : 0})`,
    offset: Math.min(1, time / total),
    easing: 'cubic-bezier(0.3, 0, 0.2, 1)',
  });
  const waiting = legs[0].start > 0 ? [0, legs[0].start] : [];
  const frames = waiting.map((time) => frame(from, time, !hidden));
  let at = from;
  for (const [i, { to, start, duration }] of legs.entries()) {
    const next = legs[i + 1];
    frames.push(frame(at, start));
    at = next ? to : final;
    frames.push(frame(at, next ? Math.min(start + duration, next.start) : total));
  }
  return { frames, total };
}

/** A place's box, or its owner's panel while the field is folded away. */
export function placeBox(layout: Layout, { owner, place }: Place): Box {
  const seat = layout.seats[owner];
  return seat.places[place - 1]?.box ?? seat.panel;
}
