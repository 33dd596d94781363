import { BONE, BRASS, EBONY, type Finish } from './finish.ts';
import { hexagram, star, upTo } from './shapes.ts';

export const BAND = 18;
const TILE = 26;

/** One repeat of the mosaic: a star of bone and brass between triangles of dyed wood. */
export function KhatamPattern({ finish: { id, dyes } }: { finish: Finish }) {
  const [half, middle] = [TILE / 2, BAND / 2];
  return (
    <pattern id={`${id}-khatam`} width={TILE} height={BAND} patternUnits="userSpaceOnUse">
      <rect width={TILE} height={BAND} fill={EBONY} />
      {[0, TILE].map((x) => (
        <g key={x} transform={`translate(${x} ${middle})`}>
          <path d="M-7-9H7L0-3.5ZM-7 9H7L0 3.5Z" fill={dyes[0]} />
          <path d="M-4.5 0 0-3 4.5 0 0 3Z" fill={BRASS} />
        </g>
      ))}
      <g transform={`translate(${half} ${middle})`}>
        <polygon points={star(3, 9, 9)} fill={dyes[1]} />
        <polygon points={hexagram(8.5)} fill={BONE} />
        <polygon points={star(3, 4.4, 4.4)} transform="rotate(30)" fill={EBONY} />
        <polygon points={hexagram(3.6)} fill={BRASS} />
      </g>
    </pattern>
  );
}

interface BandProps {
  readonly finish: Finish;
  /** Its middle. */
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly across?: boolean;
}

/** A strip of mosaic between two brass wires, stretched a little to hold whole stars. */
export function KhatamBand({ finish, x, y, length, across }: BandProps) {
  const whole = Math.round(length / TILE) * TILE;
  const placing = `translate(${x} ${y}) rotate(${across ? 90 : 0}) scale(${length / whole} 1)`;
  return (
    <g transform={`${placing} translate(${-whole / 2} ${-BAND / 2})`}>
      <rect width={whole} height={BAND} fill={`url(#${finish.id}-khatam)`} />
      <path d={`M0 0H${whole}M0 ${BAND}H${whole}`} stroke={BRASS} strokeWidth={1.2} />
    </g>
  );
}

/** The square boss that covers a joint between bands. */
export function Boss({ finish, x, y }: { finish: Finish; x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect x={-BAND / 2} y={-BAND / 2} width={BAND} height={BAND} fill={EBONY} stroke={BRASS} />
      <polygon points={star(8, 8, 5)} fill={BRASS} />
      <circle r={2.6} fill={finish.dyes[0]} />
    </g>
  );
}

/** The sunburst inlaid in the middle of each half, with a pendant to either side. */
export function Medallion({
  finish: { rays, points, dyes, grain },
  x,
  y,
}: {
  finish: Finish;
  x: number;
  y: number;
}) {
  return (
    <g transform={`translate(${x} ${y})`} stroke={EBONY} strokeWidth={0.6} opacity={0.8}>
      {[-1, 1].map((way) => (
        <g key={way} transform={`scale(${way} 1)`} fill={grain} stroke={grain} opacity={0.4}>
          <path d="M36 0H158" strokeWidth={1.2} />
          <path d="M48 0Q60-17 74-8T104 0Q88-1 74 8T48 0Z" fillOpacity={0.45} strokeWidth={1.2} />
          <path d="M118 0 127-5 136 0 127 5ZM150 0 155-3 160 0 155 3Z" />
        </g>
      ))}
      <polygon points={star(rays, 43, 32)} fill={points[0]} />
      <polygon points={star(rays, 37, 28)} fill={points[1]} />
      <circle r={25} fill={EBONY} stroke={BRASS} strokeWidth={1.2} />
      {upTo(rays).map((ray) => (
        <path
          key={ray}
          d="M0-24 4-18 0-12-4-18Z"
          transform={`rotate(${(360 * ray) / rays})`}
          fill={ray % 2 ? dyes[1] : BONE}
        />
      ))}
      <polygon points={star(rays, 12, 8)} fill={BRASS} />
      <circle r={4} fill={dyes[0]} />
    </g>
  );
}
