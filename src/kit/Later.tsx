import { type ReactNode, useEffect, useRef, useState } from 'react';
import { afterPaint } from './afterPaint.ts';

interface Props {
  /** When this changes, so do the children, at once. It must change whenever they hold a secret that has to go. */
  readonly unless: unknown;
  readonly children: ReactNode;
}

/** Lets its children follow one picture behind, so that what a player is looking at is drawn first. */
export function Later(props: Props) {
  const [shown, setShown] = useState(props);
  if (shown.unless !== props.unless) setShown(props);
  const waiting = useRef<Props | null>(null);
  useEffect(() => {
    if (shown === props && !waiting.current) return;
    // A wait that began again with every change might never end.
    if (!waiting.current) {
      afterPaint(() => {
        setShown(waiting.current ?? props);
        waiting.current = null;
      });
    }
    waiting.current = props;
  });
  return shown.children;
}
