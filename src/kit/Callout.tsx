import { type CSSProperties, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { middleOf } from './geometry.ts';
import { type PlaceElement, placeElementAt, placeElementUnder } from './input/places.ts';
import './callout.css';

const SHOWN_MS = 4000;

/** Repeats a refusal beside the place that was just tried, since that is where the player is looking. */
export function Callout({ notice }: { notice: { readonly text: string } | null }) {
  const tried = useRef<PlaceElement | null>(null);
  const [place, setPlace] = useState<DOMRect | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const begin = ({ target }: Event) => {
      tried.current = placeElementAt(target);
      setPlace(null);
    };
    const drop = (event: PointerEvent) => {
      tried.current = placeElementUnder(event);
    };
    window.addEventListener('pointerdown', begin, options);
    window.addEventListener('keydown', begin, options);
    window.addEventListener('pointerup', drop, options);
    window.addEventListener('resize', () => setPlace(null), options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (!notice || !tried.current?.isConnected) return setPlace(null);
    setPlace(tried.current.getBoundingClientRect());
    const timer = setTimeout(() => setPlace(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice || !place) return null;
  const { x, y } = middleOf(place);
  const above = y > innerHeight / 2;
  const style = { '--x': `${x}px`, top: above ? place.top : place.bottom } as CSSProperties;
  // The prompt says the same, so the words are only painted here.
  return createPortal(
    <div className="callout" aria-hidden="true" data-above={above} data-text={notice.text} style={style} />,
    document.body,
  );
}
