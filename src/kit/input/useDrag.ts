import { type RefObject, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '../geometry.ts';
import { placeAt, placeElementUnder } from './places.ts';

export const DRAG_STARTS_PX = { mouse: 4, touch: 8 };

export interface Drag {
  readonly from: string;
  /** The place under the pointer. */
  readonly over: string | null;
  /** In the board's own units if it is an SVG, or else in pixels from its top left corner. */
  readonly x: number;
  readonly y: number;
}

export interface DragHandlers {
  /** Asked when a press starts to move. Return true to pick the thing up; otherwise the press stays a tap. */
  onDragStart?(place: string): boolean;
  /** `to` is null off the board, or when the system took the touch away. */
  onDrop?(from: string, to: string | null): void;
}

export function useDrag(board: RefObject<Element | null>, handlers: RefObject<DragHandlers>) {
  const [drag, setDrag] = useState<Drag | null>(null);
  /** The click that ends a drag is not a tap. */
  const justDragged = useRef(false);

  useEffect(() => {
    let press: { event: PointerEvent; from: string; dragging: boolean } | null = null;

    function start(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      // On a busy page, the next press can come before the timer.
      justDragged.current = false;
      const from = board.current?.contains(event.target as Node) ? placeAt(event.target) : null;
      press = from === null ? null : { event, from, dragging: false };
    }

    function move(event: PointerEvent) {
      if (event.pointerId !== press?.event.pointerId || !board.current) return;
      const { from } = press;
      if (!press.dragging) {
        if (!hasLeft(press.event, event)) return;
        // A flick can end before React's next turn, and its drop must find the thing in hand.
        const lifted = flushSync(() => handlers.current.onDragStart?.(from));
        press = lifted ? { ...press, dragging: true } : null;
      }
      if (press) setDrag({ from, over: placeAt(placeElementUnder(event)), ...pointOn(board.current, event) });
    }

    function finish(event: PointerEvent) {
      if (event.pointerId !== press?.event.pointerId) return;
      const { from, dragging } = press;
      press = null;
      if (!dragging) return;
      setDrag(null);
      justDragged.current = true;
      setTimeout(() => {
        justDragged.current = false;
      });
      handlers.current.onDrop?.(from, event.type === 'pointerup' ? placeAt(placeElementUnder(event)) : null);
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', start, options);
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', finish, options);
    window.addEventListener('pointercancel', finish, options);
    return () => listening.abort();
  }, [board, handlers]);

  return { drag, justDragged };
}

/** Whether the pointer has gone too far from where it was pressed for this to be a tap. */
function hasLeft(press: PointerEvent, { clientX, clientY }: PointerEvent): boolean {
  const threshold = press.pointerType === 'mouse' ? DRAG_STARTS_PX.mouse : DRAG_STARTS_PX.touch;
  return Math.hypot(clientX - press.clientX, clientY - press.clientY) >= threshold;
}

function pointOn(board: Element, { clientX, clientY }: PointerEvent): Point {
  const toBoard = board instanceof SVGSVGElement ? board.getScreenCTM()?.inverse() : undefined;
  if (toBoard) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return { x, y };
  }
  const { left, top } = board.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
