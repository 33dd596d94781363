const answers = new Map<string, boolean>();

/** Asking the browser makes it lay out the page, so each query is asked once and then followed. */
export function mediaMatches(query: string): boolean {
  const known = answers.get(query);
  if (known !== undefined) return known;
  const list = matchMedia(query);
  list.addEventListener('change', ({ matches }) => answers.set(query, matches));
  answers.set(query, list.matches);
  return list.matches;
}
