import { type CSSProperties, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { middleOf, type Point } from './geometry.ts';
import { type PlaceElement, placeElementAt, placeElementUnder } from './input/places.ts';
import './callout.css';

const SHOWN_MS = 4000;
/** On a long place the words stay this near to the pointer. */
const NEAR_PX = 36;

/** Where a callout's tip goes, in the window. */
interface Tip extends Point {
  readonly above: boolean;
}

/** By key or by pointer. The place under a pointer is slow to find, so that waits for a refusal. */
interface Try {
  readonly focused?: PlaceElement | null;
  readonly pointer?: Point;
}

/** Repeats a refusal beside the place that was just tried, since that is where the player is looking. */
export function Callout({ notice }: { notice: { readonly text: string } | null }) {
  const tried = useRef<Try>({});
  const [tip, setTip] = useState<Tip | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const note = (next: Try) => {
      tried.current = next;
      setTip(null);
    };
    const onPointer = ({ clientX: x, clientY: y }: PointerEvent) => note({ pointer: { x, y } });
    window.addEventListener('pointerdown', onPointer, options);
    window.addEventListener('pointerup', onPointer, options);
    window.addEventListener('keydown', ({ target }) => note({ focused: placeElementAt(target) }), options);
    window.addEventListener('resize', () => note({}), options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (!notice) return;
    setTip(tipFor(tried.current));
    const timer = setTimeout(() => setTip(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice || !tip) return null;
  const style = { '--x': `${tip.x}px`, top: tip.y } as CSSProperties;
  // The prompt says the same, so the words are only painted here.
  return createPortal(
    <div
      className="callout"
      aria-hidden="true"
      data-above={tip.above}
      data-text={notice.text}
      style={style}
    />,
    document.body,
  );
}

function tipFor({ focused, pointer }: Try): Tip | null {
  const place = pointer ? placeElementUnder({ clientX: pointer.x, clientY: pointer.y }) : focused;
  if (!place?.isConnected) return null;
  const box = place.getBoundingClientRect();
  const { x, y } = pointer ?? middleOf(box);
  const above = y > innerHeight / 2;
  return { x, y: above ? Math.max(box.top, y - NEAR_PX) : Math.min(box.bottom, y + NEAR_PX), above };
}
