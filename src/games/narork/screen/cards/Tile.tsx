import type { Seat } from '../../../../core/game.ts';
import { type Known, NONE, type Suit } from '../../rules/index.ts';
import { certaintyOf, onlyExcluded } from '../../words/stones.ts';
import { colourOf } from '../../words/terms.ts';
import { GLYPHS } from './glyphs.ts';

export function Glyph({ suit }: { suit: Suit }) {
  return (
    <svg className="narork-glyph" data-suit={suit} viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[suit]} fillRule="evenodd" />
    </svg>
  );
}

/** A stone outside the board. */
export function Token({ seat, number }: { seat: Seat; number?: number }) {
  return (
    <span className={`narork-token narork-${colourOf(seat)}`} aria-hidden="true">
      {number}
    </span>
  );
}

export interface Face {
  readonly look: 'held' | 'absent' | 'deduced' | 'unknown';
  readonly text: string;
}

export function faceFor(suit: Suit, value: number): Face {
  if (value === NONE) return { look: 'absent', text: '' };
  return { look: 'held', text: suit === 'spy' ? '✓' : String(value) };
}

/** A suit as it looks from outside. A value with a question mark may also be no card at all. */
export function knownFace(known: Known, suit: Suit): Face {
  const certainty = certaintyOf(known, suit);
  const values = known.possible[suit];
  if (certainty === 'unknown') return { look: 'unknown', text: '?' };
  if (certainty !== 'deduced') return faceFor(suit, values[0]);
  if (onlyExcluded(known, suit)) return { look: 'unknown', text: `≠${onlyExcluded(known, suit)}` };
  const held = values.filter((value) => value !== NONE);
  const isRun = held.length > 1 && held.every((value, i) => value === held[0] + i);
  const range = isRun
    ? `${held[0]}–${held.at(-1)}`
    : held.map((value) => faceFor(suit, value).text).join(',');
  return { look: 'deduced', text: held.length < values.length ? `${range}?` : range };
}

/** A card, which in this game looks like a domino. What it shows is always said in words nearby. */
export function Tile({ suit, face }: { suit: Suit; face: Face }) {
  return (
    <span className="narork-tile" data-look={face.look} aria-hidden="true">
      <Glyph suit={suit} />
      <b>{face.text}</b>
    </span>
  );
}
