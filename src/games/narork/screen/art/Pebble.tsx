import { memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { DARK } from '../../rules/index.ts';
import { colourOf } from '../../words/terms.ts';

/** Dark stones are knapped and light ones river-worn, so that they differ in more than colour. */
const KNAPPED = 'M-9-22L8-23 21-11 23 7 11 21-8 22-22 10-23-8z';
const WORN = 'M0-22C14-23 23-13 23 0S14 22-1 22-23 12-23-1-13-21 0-22z';
const TURN_PER_NUMBER = 67;
const PIP_GAP = 5;

export function PebbleShading() {
  return (
    <defs>
      <radialGradient id="narork-dark" gradientUnits="userSpaceOnUse" cx="-8" cy="-12" r="38">
        <stop offset="0" stopColor="#565c6b" />
        <stop offset=".5" stopColor="#23262f" />
        <stop offset="1" stopColor="#0b0c10" />
      </radialGradient>
      <radialGradient id="narork-light" gradientUnits="userSpaceOnUse" cx="-8" cy="-12" r="38">
        <stop offset="0" stopColor="#fffef8" />
        <stop offset=".55" stopColor="#ebe1c9" />
        <stop offset="1" stopColor="#a99a7b" />
      </radialGradient>
    </defs>
  );
}

export interface PebbleProps {
  readonly seat: Seat;
  readonly number: number;
  /** How many cards it has, cut into it as pips. */
  readonly count: number;
  /** Left out when it has none or that is not known. */
  readonly helmet?: number;
  readonly spear?: number;
}

/** A stone, centred on the origin. */
export const Pebble = memo(function Pebble({ seat, number, count, helmet, spear }: PebbleProps) {
  const outline = seat === DARK ? KNAPPED : WORN;
  const pips = Array.from({ length: count }, (_, i) => `M${(i - (count - 1) / 2) * PIP_GAP} -13.5h0`);
  return (
    <g className={`narork-pebble narork-${colourOf(seat)}`}>
      <path d={outline} className="narork-pebble-shadow" transform="translate(2 3.5)" />
      <path d={outline} className="narork-pebble-body" fill={`url(#narork-${colourOf(seat)})`} />
      <path
        d={seat === DARK ? 'M-22 10l8-3M-9-22l3 5M21-11l-6 3' : 'M-20 6q6 1 8 7t8 7'}
        className="narork-pebble-vein"
        transform={`rotate(${number * TURN_PER_NUMBER})`}
      />
      <path d={pips.join('')} className="narork-pebble-pips" />
      <text y="2">{number}</text>
      {helmet ? (
        <g className="narork-figure" transform="translate(-18 18)">
          <path d="M-10 10V-1a10 10 0 0 1 20 0v11z" fill="#cfe0ee" />
          <text y="1.5">{helmet}</text>
        </g>
      ) : null}
      {spear ? (
        <g className="narork-figure" transform="translate(18 18)">
          <path d="M0-13L11 2 6 10H-6L-11 2z" fill="#f5c39a" />
          <text y="1.5">{spear}</text>
        </g>
      ) : null}
    </g>
  );
});
