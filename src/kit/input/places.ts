/** The attributes that make an element a place: something on a board that can be tapped, dragged or focused. */
export function placeProps(place: string, label: string) {
  return { 'data-place': place, role: 'button', 'aria-label': label, tabIndex: -1 } as const;
}

export type PlaceElement = HTMLElement | SVGElement;

export function placeElementAt(target: EventTarget | null): PlaceElement | null {
  return target instanceof Element ? target.closest<PlaceElement>('[data-place]') : null;
}

/** A touch keeps its first target wherever it goes, so the place has to be looked for. */
export function placeElementUnder({
  clientX,
  clientY,
}: Pick<PointerEvent, 'clientX' | 'clientY'>): PlaceElement | null {
  return document.elementsFromPoint(clientX, clientY).map(placeElementAt).find(Boolean) ?? null;
}

export function placeAt(target: EventTarget | null): string | null {
  return placeElementAt(target)?.dataset.place ?? null;
}

export function placeElements(board: Element): PlaceElement[] {
  return [...board.querySelectorAll<PlaceElement>('[data-place]')];
}

export function findPlace(board: Element, place: string): PlaceElement | null {
  return board.querySelector<PlaceElement>(`[data-place="${CSS.escape(place)}"]`);
}
