import { memo, useContext } from 'react';
import { pick, type Rng, seededRng } from '../../../../core/rng.ts';
import { Flattened } from '../../../../kit/Flattened.tsx';
import { type Point, translate } from '../../../../kit/geometry.ts';
import { campOf, FILES, fileOf, rankOf, SEATS, SIZE, SQUARES, type Square } from '../../rules/index.ts';
import { CELL, centreOf, Flipped, FRAME, HALF, On, SPAN, VIEW_BOX } from './geometry.tsx';
import { Label, Peak } from './shapes.tsx';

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

/** All of the board that never changes. `mountains` is text, so that it is drawn again only when they change. */
export const Terrain = memo(function Terrain({ mountains }: { mountains: string }) {
  const flipped = useContext(Flipped);
  const peaks = SQUARES.filter((square) => mountains.split(' ').includes(square));
  const backToFront = flipped ? peaks : peaks.toReversed();
  return (
    <svg className="narork-terrain" viewBox={VIEW_BOX} fill="none" strokeLinejoin="round" aria-hidden="true">
      <Flattened>
        <Frame flipped={flipped} />
        <Slabs peaks={peaks} flipped={flipped} />
        {backToFront.map(mountainOn)}
      </Flattened>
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
    <g>
      {[...faces].map(([fill, outline]) => (
        <path key={fill} d={outline} fill={fill} />
      ))}
      <path d={cuts.lit} stroke="#fff3" strokeWidth="1.6" />
      <path d={cuts.shaded} stroke="#0000003d" strokeWidth="2" />
      <path d={cuts.grit} stroke="#0002" strokeWidth="1.5" />
      <path d={cuts.grit} stroke="#ffffff1a" strokeWidth="1.2" transform="rotate(180 360 360)" />
      <path d={cuts.cracks + cuts.runes} stroke="#ffffff29" transform="translate(1 1)" />
      <path d={cuts.cracks + cuts.runes} stroke="#0004" strokeWidth="1.2" />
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

function mountainOn(square: Square) {
  const rng = seededRng('peak', square);
  const side = pick([1, -1], rng);
  return (
    <On key={square} square={square}>
      <path d="M-29 22h58v7h-58z" fill="#000" opacity=".25" />
      <Peak transform={`translate(${side * 12} ${2 - rng.int(6)}) scale(.62 .8)`} />
      <Peak transform={`translate(${-side * 3} 0) scale(.94 ${1 + rng.int(4) / 25})`} />
      <Peak transform={`translate(${side * 16} 17) scale(.44 .4)`} bare />
    </On>
  );
}

const KEY_STEP = 20;
const KEY_PATTERN = `M0 5${'v-10h14v7h-7v3h13'.repeat(SPAN / KEY_STEP)}`;
const CORNERS = [-FRAME / 2, SPAN + FRAME / 2].flatMap((x, _, both) => both.map((y) => ({ x, y })));

function Frame({ flipped }: { flipped: boolean }) {
  const outer = { x: -FRAME, y: -FRAME, width: SPAN + 2 * FRAME, height: SPAN + 2 * FRAME };
  const along = (i: number) => (flipped ? SIZE - 1 - i : i) * CELL + HALF;
  return (
    <g strokeWidth="1.5">
      <rect {...outer} rx="10" fill="#2b2f31" />
      <path d={`M-24 ${SPAN + 18}V-17q0-7 7-7H${SPAN + 18}`} stroke="#ffffff29" strokeWidth="2" />
      <path d={`M-2-2H${SPAN + 2}V${SPAN + 2}H-2z`} fill="#23282a" stroke={BRASS} strokeOpacity=".75" />
      <g stroke={BRASS} strokeOpacity=".6">
        <path d={KEY_PATTERN} transform="translate(0 -14)" />
        <path d={KEY_PATTERN} transform={`translate(${SPAN + 14} 0) rotate(90)`} />
      </g>
      {CORNERS.map((corner) => (
        <g key={translate(corner)} transform={translate(corner)}>
          <path d="M0-9l9 9-9 9-9-9z" fill={BRASS} />
          <path d="M0-5l5 5-5 5-5-5z" fill="#9c2f2a" />
        </g>
      ))}
      {FILES.map((file, i) => (
        <g key={file} fontSize="17" fontFamily="var(--font-display)" {...{ translate: 'no' }}>
          <Label x={along(i)} y={SPAN + 13} fill="#e6cd98" text={file} />
          <Label x="-14" y={SPAN - along(i)} fill="#e6cd98" text={String(i + 1)} />
        </g>
      ))}
    </g>
  );
}
