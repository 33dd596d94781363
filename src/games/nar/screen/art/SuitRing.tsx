import { memo } from 'react';
import { SUITS } from '../../rules/cards.ts';
import { Pip } from './Pip.tsx';

const RADIUS = 34;

export const RING_TEXT = 'Clubs beat hearts, hearts beat spades, spades beat diamonds, diamonds beat clubs';

/** Each suit points at the one that it beats. */
export const SuitRing = memo(function SuitRing() {
  return (
    <svg className="nar-ring" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r={RADIUS} fill="#06261a" fillOpacity="0.55" stroke="#e2b95c" strokeWidth="2" />
      {SUITS.map((suit, i) => {
        const x = RADIUS * Math.sin((i * Math.PI) / 2);
        const y = -RADIUS * Math.cos((i * Math.PI) / 2);
        return (
          <g key={suit}>
            <path d="M-4-40l11 6.5-11 6z" fill="#f3d68a" transform={`rotate(${45 + 90 * i})`} />
            <circle cx={x} cy={y} r="15" fill="#fffaf0" stroke="#b98c35" />
            <Pip suit={suit} x={x} y={y} size={20} />
          </g>
        );
      })}
      <text y="4">beats</text>
    </svg>
  );
});
