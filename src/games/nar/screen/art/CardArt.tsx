import { memo } from 'react';
import { rankOf, suitOf } from '../../rules/cards.ts';
import type { Card, Rank, Suit } from '../../rules/index.ts';
import { rankText } from '../../words/cards.ts';
import { Court } from './Court.tsx';
import { Pip } from './Pip.tsx';
import { CAP_PATH, INKS } from './pips.ts';
import { SHIELD_PATH } from './Shield.tsx';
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

/** What each rank does as a primary, short enough for the foot of a card. */
const CAPTIONS: Record<Rank, string> = {
  A: 'Gain 1',
  2: 'Remove',
  3: 'Break',
  4: 'Raid',
  5: 'Draw +1',
  6: 'Field',
  7: 'Salvage',
  8: 'Plant',
  9: 'Flip',
  T: 'Hand',
  J: 'Rival −1',
  Q: 'Play +1',
  K: 'Tokens',
};

interface Props {
  /** Null for the back of a card. */
  readonly card: Card | null;
  readonly detail: Detail;
  readonly captioned?: boolean;
}

export const CardArt = memo(function CardArt({ card, detail, captioned = false }: Props) {
  return (
    <svg className="nar-art" viewBox="0 0 100 140" aria-hidden="true">
      {card ? (
        <Face rank={rankOf(card)} suit={suitOf(card)} detail={detail} captioned={captioned} />
      ) : (
        <Back />
      )}
    </svg>
  );
});

function Face({
  rank,
  suit,
  detail,
  captioned,
}: {
  rank: Rank;
  suit: Suit;
  detail: Detail;
  captioned: boolean;
}) {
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
        {rankText(rank)}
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
  const defends = rank === '6' || rank === 'T' || rank === 'K';
  return (
    <>
      <path d="M0 113h100v27H0z" fill="#ecdfbf" />
      {defends && <path d={SHIELD_PATH} fill="#2c4f86" transform="translate(6 117) scale(0.8)" />}
      <text className="nar-caption" x={defends ? 25 : 8} y="132">
        {CAPTIONS[rank]}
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
