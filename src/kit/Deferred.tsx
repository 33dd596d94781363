import { type ReactNode, useLayoutEffect, useReducer, useRef } from 'react';
import { afterPaint } from './afterPaint.ts';

/** From the lifting of a finger or a mouse button until the next picture is on the screen. */
let answeringTap = false;

export function watchForTaps(): void {
  function onLift() {
    answeringTap = true;
    afterPaint(() => {
      answeringTap = false;
    });
  }
  window.addEventListener('pointerup', onLift, true);
}

/**
 * Holds `content` as it was until the pieces and the prompt have shown what a tap did. Keys, screen readers and
 * opponents hold nothing back. Nor does a change in `flushOn`, which must change whenever a secret has to go.
 */
export function useDeferred<Content>(content: Content, ...flushOn: unknown[]): Content {
  const shown = useRef({ content, flushOn });
  const [, catchUp] = useReducer((count: number) => count + 1, 0);
  const held = answeringTap && flushOn.every((value, index) => value === shown.current.flushOn[index]);
  useLayoutEffect(() => {
    if (held) return afterPaint(catchUp);
    shown.current = { content, flushOn };
  });
  return held ? shown.current.content : content;
}

export function Deferred({ flushOn, children }: { flushOn: unknown; children: ReactNode }) {
  return useDeferred(children, flushOn);
}
