import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef } from 'react';
import { findPlace, placeAt, placeElementAt } from './places.ts';
import { type DragHandlers, useDrag } from './useDrag.ts';
import { useRovingFocus } from './useRovingFocus.ts';
import './input.css';

export interface BoardHandlers extends DragHandlers {
  /** A tap, a click, Enter or Space on a place. */
  onPick(place: string, by: 'pointer' | 'keyboard'): void;
  /** Escape, or a tap beside every place. */
  onCancel?(): void;
}

/**
 * Tap, drag and keyboard for one board. Spread `boardProps` on the board, with an `aria-label`, and
 * `placeProps` on each place in it. Draw the dragged thing at `drag`, with `pointer-events: none`.
 */
export function useBoardInput<E extends Element = SVGSVGElement>(handlers: BoardHandlers) {
  const ref = useRef<E>(null);
  const latest = useRef(handlers);
  useLayoutEffect(() => {
    latest.current = handlers;
  });
  const { drag, justDragged } = useDrag(ref, latest);
  const { onFocus, onBlur, walk } = useRovingFocus(ref);

  function onClick(event: MouseEvent) {
    if (justDragged.current) return;
    const place = placeAt(event.target);
    if (place === null) handlers.onCancel?.();
    else handlers.onPick(place, 'pointer');
  }

  function onKeyDown(event: KeyboardEvent) {
    const element = placeElementAt(event.target);
    const place = element?.dataset.place;
    if (!element || place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') handlers.onPick(place, 'keyboard');
    else if (event.key === 'Escape') handlers.onCancel?.();
    else if (!walk(event.key, element)) return;
    event.preventDefault();
  }

  return {
    drag,
    boardProps: { ref, role: 'group', 'data-board': '', onClick, onKeyDown, onFocus, onBlur },
    focusPlace: (place: string) =>
      ref.current && findPlace(ref.current, place)?.focus({ preventScroll: true }),
  };
}
