import { memo } from 'react';
import { Flattened } from '../../../../kit/Flattened.tsx';
import { verbatim } from '../../../../text/format.ts';
import { rankOf, suitOf } from '../../rules/cards.ts';
import { DEFENDING_RANKS } from '../../rules/effects.ts';
import type { Card, Rank, Suit } from '../../rules/index.ts';
import { rankText } from '../../words/cards.ts';
import { t } from '../messages.ts';
import { Pip, SHIELD_PATH } from './marks.tsx';
import { CAP_PATH, INKS } from './paths.ts';
import './art.css';

/** `mini` has only a rank and a suit; `plain` has one large pip; `full` is a whole playing card. */
export type Detail = 'mini' | 'plain' | 'full';

type Point = readonly [x: number, y: number];

const pair = (y: number): Point[] => [
  [-13.5, y],
  [13.5, y],
];
const CORNERS = [...pair(-40), ...pair(40)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT_IN_COLUMNS = [...CORNERS, ...pair(-13.5), ...pair(13.5)];
const middle = (...ys: number[]): Point[] => ys.map((y) => [0, y]);

const PIP_POINTS: Partial<Record<Rank, Point[]>> = {
  2: middle(-32, 32),
  3: middle(-38, 0, 38),
  4: CORNERS,
  5: [...CORNERS, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-20)],
  8: [...SIX, ...middle(-20, 20)],
  9: [...EIGHT_IN_COLUMNS, ...middle(0)],
  T: [...EIGHT_IN_COLUMNS, ...middle(-27, 27)],
};

interface Props {
  /** Null for the back of a card. */
  readonly card: Card | null;
  readonly detail: Detail;
  readonly captioned?: boolean;
}

export const CardArt = memo(function CardArt({ card, ...look }: Props) {
  return (
    <svg className="nar-art" viewBox="0 0 100 140" aria-hidden="true">
      <Flattened>{card ? <Face card={card} {...look} /> : <Back />}</Flattened>
    </svg>
  );
});

function Face({ card, detail, captioned }: Props & { card: Card }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (detail === 'mini') return <Index rank={rank} suit={suit} scale={1.95} />;
  const plain = detail === 'plain';
  const centre = captioned ? 'translate(63 57) scale(0.94)' : `translate(${plain ? '66 74' : '50 70'})`;
  return (
    <>
      <g transform={centre}>
        <Centre rank={rank} suit={suit} plain={plain} />
      </g>
      <Index rank={rank} suit={suit} scale={(plain && 1.32) || (captioned ? 1.15 : 0.92)} />
      {captioned && <Caption rank={rank} />}
      {!captioned && !plain && (
        <g transform="rotate(180 50 70)">
          <Index rank={rank} suit={suit} scale={0.92} />
        </g>
      )}
    </>
  );
}

function Index({ rank, suit, scale }: { rank: Rank; suit: Suit; scale: number }) {
  const squeezed = rank === 'T' && { textLength: 25, lengthAdjust: 'spacingAndGlyphs' };
  return (
    <g transform={`scale(${scale})`}>
      <text className="nar-index" x="15.5" y="29" fill={INKS[suit]} {...squeezed}>
        {verbatim(rankText(rank))}
      </text>
      <Pip suit={suit} x={15.5} y={47} size={22} />
    </g>
  );
}

function Centre({ rank, suit, plain }: { rank: Rank; suit: Suit; plain: boolean }) {
  if (rank === 'J' || rank === 'Q' || rank === 'K') return <Court rank={rank} suit={suit} />;
  const points = PIP_POINTS[rank];
  if (plain || !points) return <Pip suit={suit} x={0} y={plain ? 20 : 0} size={52} />;
  const size = points.length <= 3 ? 30 : 26.5 - points.length;
  return points.map(([x, y]) => (
    <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={size} inverted={y > 0} />
  ));
}

function Caption({ rank }: { rank: Rank }) {
  const defends = DEFENDING_RANKS.includes(rank);
  return (
    <>
      <path d="M0 113h100v19a8 8 0 01-8 8H8a8 8 0 01-8-8z" fill="#ecdfbf" />
      {defends && <path d={SHIELD_PATH} fill="#2c4f86" transform="translate(6 117) scale(0.8)" />}
      <text className="nar-caption" x={defends ? 25 : 8} y="132">
        {t(`caption.${rank}`)}
      </text>
    </>
  );
}

const HARLEQUIN = Array.from({ length: 30 }, (_, i) => {
  const [x, y] = [18 + 16 * (i % 5), 10 + 20 * Math.floor(i / 5)];
  return `M${x} ${y}l8 10-8 10-8-10z`;
}).join('');

function Back() {
  return (
    <>
      <rect x="6" y="6" width="88" height="128" rx="5" fill="#7c1a28" />
      <path d={HARLEQUIN} fill="#a02b38" />
      <rect x="10" y="10" width="80" height="120" rx="2" fill="none" stroke="#e2b95c" strokeWidth="1.2" />
      <circle cx="50" cy="70" r="27" fill="#5c111d" stroke="#e2b95c" strokeWidth="2" />
      <path d={CAP_PATH} fill="#e2b95c" transform="translate(50 71) scale(0.41)" />
    </>
  );
}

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

type CourtRank = keyof typeof FIGURES;

/** A double-headed court figure, 48 by 108 units and centred on the origin. */
function Court({ rank, suit }: { rank: CourtRank; suit: Suit }) {
  const ink = INKS[suit];
  return (
    <>
      <rect x="-24" y="-54" width="48" height="108" rx="3" fill="#f6ebcb" stroke={ink} strokeWidth="0.8" />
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
