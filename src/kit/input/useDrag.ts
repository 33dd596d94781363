import { type PointerEvent as ReactPointerEvent, type RefObject, useEffect, useRef, useState } from 'react';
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
  const listening = useRef<AbortController | null>(null);
  /** The click that ends a drag is not a tap. */
  const justDragged = useRef(false);
  useEffect(() => () => listening.current?.abort(), []);

  function onPointerDown(press: ReactPointerEvent) {
    const from = placeAt(press.target);
    if (from === null || !press.isPrimary || press.button !== 0) return;
    const threshold = press.pointerType === 'mouse' ? DRAG_STARTS_PX.mouse : DRAG_STARTS_PX.touch;
    let dragging = false;
    listening.current?.abort();
    const gesture = new AbortController();
    listening.current = gesture;

    const move = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId || !board.current) return;
      if (!dragging) {
        if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < threshold) return;
        dragging = handlers.current.onDragStart?.(from) ?? false;
        if (!dragging) return gesture.abort();
      }
      setDrag({ from, over: placeAt(placeElementUnder(event)), ...pointOn(board.current, event) });
    };
    const finish = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      gesture.abort();
      if (!dragging) return;
      setDrag(null);
      justDragged.current = true;
      setTimeout(() => {
        justDragged.current = false;
      });
      handlers.current.onDrop?.(from, event.type === 'pointerup' ? placeAt(placeElementUnder(event)) : null);
    };
    const options = { capture: true, signal: gesture.signal };
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', finish, options);
    window.addEventListener('pointercancel', finish, options);
  }

  return { drag, justDragged, onPointerDown };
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
