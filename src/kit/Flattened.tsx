// Whenever anything on a page changes, the browser sorts every moved, turned or faded SVG element into layers again.
// It takes a marker as one shape, however much is in it, and still draws it as vector art.
import { type ReactNode, useId } from 'react';

/** Part of an SVG that seldom changes, drawn as one shape. */
export function Flattened({ children }: { children: ReactNode }) {
  const id = useId();
  return (
    <>
      <FlatSymbol id={id}>{children}</FlatSymbol>
      <FlatUse id={id} />
    </>
  );
}

/** Like `<symbol>`, for `FlatUse` to draw. */
export function FlatSymbol({ id, children }: { id: string; children: ReactNode }) {
  return (
    <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
      {children}
    </marker>
  );
}

/** Like `<use>`, but it copies no elements. */
export function FlatUse({ id, transform }: { id: string; transform?: string }) {
  return <path d="M0 0h1" fill="none" stroke="none" markerStart={`url(#${id})`} transform={transform} />;
}
