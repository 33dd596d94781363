import { type FocusEvent, type RefObject, useLayoutEffect, useRef } from 'react';
import { middleOf } from '../geometry.ts';
import { findPlace, type PlaceElement, placeElementAt, placeElements } from './places.ts';

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much more a step to the side counts than a step ahead, when choosing the nearest place. */
const SIDEWAYS_COST = 3;

/** Makes a board one tab stop whose places are walked with the arrows. It works on the DOM, so moving costs no render. */
export function useRovingFocus(board: RefObject<Element | null>) {
  const stop = useRef<PlaceElement | null>(null);
  const hadFocus = useRef(false);

  function moveStop(to: PlaceElement | null) {
    stop.current?.setAttribute('tabindex', '-1');
    to?.setAttribute('tabindex', '0');
    stop.current = to;
  }

  // A redraw may have removed the place that had the focus.
  useLayoutEffect(() => {
    if (!board.current || stop.current?.isConnected) return;
    const same = findPlace(board.current, stop.current?.dataset.place ?? '');
    moveStop(same ?? placeElements(board.current)[0] ?? null);
    if (hadFocus.current && document.activeElement === document.body)
      stop.current?.focus({ preventScroll: true });
  });

  return {
    onFocus(event: FocusEvent) {
      const place = placeElementAt(event.target);
      hadFocus.current = place !== null;
      if (place) moveStop(place);
    },
    onBlur(event: FocusEvent) {
      if (event.relatedTarget) hadFocus.current = false;
    },
    /** Returns whether the key was one of its own. */
    walk(key: string, from: PlaceElement): boolean {
      if (!board.current || !(key in DIRECTIONS || key === 'Home' || key === 'End')) return false;
      const places = placeElements(board.current);
      const to =
        key in DIRECTIONS ? nearest(from, places, DIRECTIONS[key]) : places.at(key === 'Home' ? 0 : -1);
      to?.focus();
      return true;
    },
  };
}

function nearest(from: Element, places: PlaceElement[], [right, down]: readonly [number, number]) {
  const origin = middleOf(from.getBoundingClientRect());
  let best: { place: PlaceElement; cost: number } | undefined;
  for (const place of places) {
    const { x, y } = middleOf(place.getBoundingClientRect());
    const ahead = (x - origin.x) * right + (y - origin.y) * down;
    const aside = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    const cost = ahead + SIDEWAYS_COST * aside;
    if (ahead > 2 && (!best || cost < best.cost)) best = { place, cost };
  }
  return best?.place;
}
