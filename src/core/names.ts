import type { Seat } from './game.ts';
import type { Headers } from './headers.ts';
import type { Naming, Words } from './words.ts';

export function nameHeader(seat: Seat): string {
  return `Player${seat}`;
}

/** The names that a record gives its players, with nothing in them that a terminal would obey. */
export function namingFrom(headers: Headers, words: Words): Naming {
  const byLowerCase = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  return (seat) => {
    const given = byLowerCase.get(nameHeader(seat).toLowerCase()) ?? '';
    return given.replace(/\p{Cc}/gu, ' ').trim() || words.seat(seat);
  };
}
