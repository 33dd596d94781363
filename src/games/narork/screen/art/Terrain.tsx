import { memo } from 'react';
import { pick, type Rng, seededRng } from '../../../../core/rng.ts';
import { type Point, translate } from '../../../../kit/geometry.ts';
import { campOf, FILES, fileOf, rankOf, SEATS, SIZE, SQUARES, type Square } from '../../rules/index.ts';
import { CELL, centreOf, FRAME, HALF, SPAN, VIEW_BOX } from './geometry.ts';

const SLATE = [
  ['#6d7773', '#6a7572', '#707a74'],
  ['#7c8680', '#7f8881', '#79847f'],
];
const SANDSTONE = [
  ['#86745a', '#837157', '#89775b'],
  ['#968364', '#998667', '#938063'],
];
const SCREE = '#454d4e';
const BRASS = '#d2ad62';
const CAMPS = SEATS.flatMap((seat) => campOf(seat));

interface Props {
  /** As the header writes them, so that the art is drawn again only when they really change. */
  readonly mountains: string;
  readonly flipped: boolean;
}

/** The carved slab: all of the board that never changes during a game. */
export const Terrain = memo(function Terrain({ mountains, flipped }: Props) {
  const peaks = SQUARES.filter((square) => mountains.split(' ').includes(square));
  const backToFront = flipped ? peaks : peaks.toReversed();
  return (
    <svg className="narork-terrain" viewBox={VIEW_BOX} aria-hidden="true">
      <Frame flipped={flipped} />
      <Slabs peaks={peaks} flipped={flipped} />
      {backToFront.map((square) => (
        <Mountain key={square} square={square} at={centreOf(square, flipped)} />
      ))}
    </svg>
  );
});

function Slabs({ peaks, flipped }: { peaks: readonly Square[]; flipped: boolean }) {
  const rng = seededRng('slabs');
  const faces = new Map<string, string>();
  const cuts = { lit: '', shaded: '', cracks: '', grit: '', runes: '' };
  for (const square of SQUARES) {
    const { x, y } = centreOf(square, flipped);
    const inCamp = CAMPS.includes(square);
    const tone = pick((inCamp ? SANDSTONE : SLATE)[(fileOf(square) + rankOf(square)) % 2], rng);
    const fill = peaks.includes(square) ? SCREE : tone;
    faces.set(fill, `${faces.get(fill) ?? ''}M${x - 26} ${y - 29}h52l3 3v52l-3 3h-52l-3-3v-52z`);
    cuts.lit += `M${x - 28} ${y + 26}v-52l2-2h52`;
    cuts.shaded += `M${x + 28} ${y - 26}v52l-2 2h-52`;
    cuts.grit += grit({ x, y }, rng);
    if (inCamp) cuts.runes += `M${x} ${y - 15}l15 15-15 15-15-15zm0 9l6 6-6 6-6-6z`;
    else if (rng.int(5) === 0) cuts.cracks += crack({ x, y }, rng);
  }
  return (
    <g fill="none">
      {[...faces].map(([fill, outline]) => (
        <path key={fill} d={outline} fill={fill} />
      ))}
      <path d={cuts.lit} stroke="#fff" strokeOpacity=".2" strokeWidth="1.6" />
      <path d={cuts.shaded} stroke="#000" strokeOpacity=".24" strokeWidth="2" />
      <path d={cuts.grit} stroke="#000" strokeOpacity=".13" strokeWidth="1.5" />
      <path
        d={cuts.grit}
        stroke="#fff"
        strokeOpacity=".1"
        strokeWidth="1.2"
        transform="rotate(180 360 360)"
      />
      <path d={cuts.cracks + cuts.runes} stroke="#fff" strokeOpacity=".16" transform="translate(1 1)" />
      <path d={cuts.cracks + cuts.runes} stroke="#000" strokeOpacity=".25" strokeWidth="1.2" />
    </g>
  );
}

function grit({ x, y }: Point, rng: Rng): string {
  const fleck = () => `M${x - 24 + rng.int(46)} ${y - 24 + rng.int(46)}l${1 + rng.int(3)} ${rng.int(2)}`;
  return Array.from({ length: 6 }, fleck).join('');
}

function crack({ x, y }: Point, rng: Rng): string {
  const down = pick([1, -1], rng);
  const bends = Array.from({ length: 3 }, () => `l${rng.int(13) - 6} ${down * (4 + rng.int(7))}`);
  return `M${x - 12 + rng.int(24)} ${y - down * 28}${bends.join('')}`;
}

function Mountain({ square, at }: { square: Square; at: Point }) {
  const rng = seededRng('peak', square);
  const side = pick([1, -1], rng);
  return (
    <g transform={translate(at)} strokeLinejoin="round">
      <path d="M-29 22h58v7h-58z" fill="#000" opacity=".25" />
      <Peak transform={`translate(${side * 12} ${2 - rng.int(6)}) scale(.62 .8)`} />
      <Peak transform={`translate(${-side * 3} 0) scale(.94 ${1 + rng.int(4) / 25})`} />
      <Peak transform={`translate(${side * 16} 17) scale(.44 .4)`} bare />
    </g>
  );
}

function Peak({ transform, bare }: { transform: string; bare?: boolean }) {
  return (
    <g transform={transform}>
      <path d="M-28 25l10-22 5-3L-1-29 9-11l5 3 14 33z" fill="#2c3438" stroke="#161b1d" strokeWidth="1.5" />
      <path d="M-28 25l10-22 5-3L-1-29l3 19-6 12 6 9-4 14z" fill="#8d9a9d" />
      <path d="M-13 0l-1 13-7 12h19l4-14-6-9 2-9z" fill="#68757a" />
      <path d="M9-11L7 5l8 20h13L14-8z" fill="#3d474c" />
      {!bare && <path d="M-1-29l-8 19 5-3 2 6 4-3z" fill="#f3f5f1" />}
      {!bare && <path d="M-1-29l3 19 3-4 4 3z" fill="#aebbc2" />}
    </g>
  );
}

const KEY_STEP = 20;
const KEY_PATTERN = `M0 5${'v-10h14v7h-7v3h13'.repeat(SPAN / KEY_STEP)}`;
const CORNERS = [-FRAME / 2, SPAN + FRAME / 2].flatMap((x, _, both) => both.map((y) => ({ x, y })));

function Frame({ flipped }: { flipped: boolean }) {
  const outer = { x: -FRAME, y: -FRAME, width: SPAN + 2 * FRAME, height: SPAN + 2 * FRAME };
  const along = (i: number) => (flipped ? SIZE - 1 - i : i) * CELL + HALF;
  return (
    <g>
      <rect {...outer} rx="10" fill="#2b2f31" />
      <path
        d={`M-24 ${SPAN + 18}V-17q0-7 7-7H${SPAN + 18}`}
        fill="none"
        stroke="#fff"
        strokeOpacity=".16"
        strokeWidth="2"
      />
      <rect
        x="-2"
        y="-2"
        width={SPAN + 4}
        height={SPAN + 4}
        fill="#23282a"
        stroke={BRASS}
        strokeOpacity=".75"
        strokeWidth="1.5"
      />
      <g fill="none" stroke={BRASS} strokeOpacity=".6" strokeWidth="1.5">
        <path d={KEY_PATTERN} transform="translate(0 -14)" />
        <path d={KEY_PATTERN} transform={`translate(${SPAN + 14} 0) rotate(90)`} />
      </g>
      {CORNERS.map((corner) => (
        <g key={translate(corner)} transform={translate(corner)}>
          <path d="M0-9l9 9-9 9-9-9z" fill={BRASS} />
          <path d="M0-5l5 5-5 5-5-5z" fill="#9c2f2a" />
        </g>
      ))}
      <g className="narork-coordinates" fill="#e6cd98">
        {FILES.map((file, i) => (
          <g key={file}>
            <text x={along(i)} y={SPAN + 13}>
              {file}
            </text>
            <text x="-14" y={SPAN - along(i)}>
              {i + 1}
            </text>
          </g>
        ))}
      </g>
    </g>
  );
}
