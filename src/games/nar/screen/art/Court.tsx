import type { Suit } from '../../rules/index.ts';
import { Pip } from './Pip.tsx';
import { INKS } from './pips.ts';

const GOLD = '#dfa93a';
const BLUE = '#2c4f86';
const CRIMSON = '#b3272f';
const OUTLINE = '#3a2a22';

const FIGURES = {
  J: {
    hair: 'M-11-33c-4 8-4 15 0 19h22c4-4 4-11 0-19z',
    hairColour: '#9a5a26',
    hat: 'M-13-33c-3-9 5-13 14-12s15 5 12 12q-13-4-26 0z',
    trim: 'M3-42c3-9 10-11 16-9-2 6-8 10-16 9z',
  },
  Q: {
    hair: 'M-9-35c-8 8-5 17-9 26h36c-4-9-1-18-9-26z',
    hairColour: '#c9822c',
    hat: 'M-9-33q9-8 18 0z',
    trim: 'M-9-34l-3-11 7 5 5-9 5 9 7-5-3 11q-9-3-18 0z',
  },
  K: {
    hair: 'M-11-34c-4 8-4 14-2 20h26c2-6 2-12-2-20z',
    hairColour: '#e6e0d2',
    hat: 'M-10-36c0-14 20-14 20 0z',
    trim: 'M-11-33l-3-16 8 8 6-10 6 10 8-8-3 16z',
  },
};

export type CourtRank = keyof typeof FIGURES;

/** A double-headed court figure, 48 by 108 units and centred on the origin. */
export function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  return (
    <>
      <rect
        x="-24"
        y="-54"
        width="48"
        height="108"
        rx="3"
        fill="#f6ebcb"
        stroke={INKS[suit]}
        strokeWidth="0.8"
      />
      <Figure rank={rank} suit={suit} />
      <g transform="rotate(180)">
        <Figure rank={rank} suit={suit} />
      </g>
      <circle r="9.5" fill="#fffdf6" stroke={GOLD} strokeWidth="1.5" />
      <Pip suit={suit} x={0} y={0} size={12} />
    </>
  );
}

function Figure({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const { hair, hairColour, hat, trim } = FIGURES[rank];
  const [robe, lining] = suit === 'H' || suit === 'D' ? [CRIMSON, BLUE] : [BLUE, CRIMSON];
  return (
    <g stroke={OUTLINE} strokeWidth="0.6" strokeLinejoin="round">
      <path d={hair} fill={hairColour} />
      <path d="M-23.5 0c0-11 8-15 17-17h13c9 2 17 6 17 17z" fill={robe} />
      <path d="M-12-15l6-2h12l6 2L7 0H-7z" fill={lining} />
      <path d="M-14-15l3-1L-5 0h-4zM14-15l-3-1L5 0h4z" fill={GOLD} />
      <ellipse cy="-26" rx="8" ry="10" fill="#f9dcbc" />
      {rank === 'K' && <path d="M-8-24q4 4 8 1 4 3 8-1c0 8-4 12-8 14-4-2-8-6-8-14z" fill={hairColour} />}
      <path d={hat} fill={robe} />
      <path d={trim} fill={GOLD} />
      <path d="M-5-28h3M2-28h3M-2-20.5q2 1.5 4 0" fill="none" strokeWidth="1.1" strokeLinecap="round" />
    </g>
  );
}
