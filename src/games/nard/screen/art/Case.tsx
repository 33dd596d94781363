import { memo } from 'react';
import { Flattened } from '../../../../kit/Flattened.tsx';
import { barCentre, END, type Layout, MIDDLE, RIM, reach, TRAY, turned, viewBox } from '../layout.ts';
import { BRASS, EBONY, type Finish } from './finish.ts';
import { Half, Recess } from './Half.tsx';
import { BAND, Boss, KhatamBand, KhatamPattern } from './Khatam.tsx';
import { star } from './shapes.ts';

const HINGE_INSET = 44;

interface Props {
  readonly layout: Layout;
  readonly finish: Finish;
}

/** The empty board. It is a picture of its own, so that moving men never repaint it. */
export const Case = memo(function Case({ layout, finish }: Props) {
  const { length, depth } = layout;
  return (
    <svg className="nard-case" viewBox={viewBox(layout)} aria-hidden="true">
      <defs>
        <KhatamPattern finish={finish} />
        <linearGradient id={`${finish.id}-frame`} x2="0.6" y2="1">
          <stop stopColor={finish.frame[0]} />
          <stop offset="1" stopColor={finish.frame[1]} />
        </linearGradient>
        <radialGradient id={`${finish.id}-field`} r="0.75">
          <stop stopColor={finish.field[0]} />
          <stop offset="1" stopColor={finish.field[1]} />
        </radialGradient>
      </defs>
      <Flattened>
        <g transform={turned(layout)}>
          <rect width={length} height={depth} rx={10} fill={`url(#${finish.id}-frame)`} />
          <rect
            x={1}
            y={1}
            width={length - 2}
            height={depth - 2}
            rx={9}
            fill="none"
            stroke="#fff"
            strokeOpacity={0.18}
            strokeWidth={1.5}
          />
          <Border layout={layout} finish={finish} />
          {layout.halves.map((left) => (
            <Half key={left} layout={layout} finish={finish} left={left} />
          ))}
          <Spine layout={layout} finish={finish} />
          <Trays layout={layout} finish={finish} />
        </g>
      </Flattened>
    </svg>
  );
});

function Border({ layout: { length, depth }, finish }: Props) {
  const inset = END / 2 + 1;
  const [xs, ys] = [
    [inset, length - inset],
    [inset, depth - inset],
  ];
  return (
    <>
      {ys.map((y) => (
        <KhatamBand key={y} finish={finish} x={length / 2} y={y} length={length - 2 * inset - BAND} />
      ))}
      {xs.map((x) => (
        <KhatamBand key={x} finish={finish} x={x} y={depth / 2} length={depth - 2 * inset - BAND} across />
      ))}
      {xs.flatMap((x) => ys.map((y) => <Boss key={`${x} ${y}`} finish={finish} x={x} y={y} />))}
    </>
  );
}

/** The bar, where the case folds, with its two hinges. */
function Spine({ layout, finish }: Props) {
  const { depth, rules } = layout;
  const x = barCentre(layout);
  const bands = rules.hitting ? [x - BAND / 2 - 4, x + BAND / 2 + 4] : [x];
  return (
    <>
      <path d={`M${x} ${END}V${depth - END}`} stroke="#000" strokeOpacity={0.7} strokeWidth={2} />
      {bands.map((middle) => (
        <KhatamBand key={middle} finish={finish} x={middle} y={depth / 2} length={depth - 2 * RIM} across />
      ))}
      {rules.hitting && <Cartouche layout={layout} finish={finish} />}
      {[RIM + HINGE_INSET, depth - RIM - HINGE_INSET].map((y) => (
        <g key={y} transform={`translate(${x} ${y})`} stroke={EBONY} strokeWidth={0.8}>
          <path d="M0-27 13-19V19L0 27-13 19V-19Z" fill={BRASS} />
          <rect x={-3.5} y={-22} width={7} height={44} rx={3} fill="#f0cf82" />
          <path d="M-3.5-8h7m-7 16h7" />
          <path d="M-8.5-12v0m17 0v0m0 24v0m-17 0v0" strokeWidth={3} strokeLinecap="round" opacity={0.6} />
        </g>
      ))}
    </>
  );
}

/** Plain veneer in the middle of the bar, so that men who are hit stand out from the mosaic. */
function Cartouche({ layout, finish }: Props) {
  const tip = layout.depth / 2 - RIM - 2 * HINGE_INSET;
  const shoulder = tip - 26;
  return (
    <g transform={`translate(${barCentre(layout)} ${layout.depth / 2})`} stroke={BRASS} strokeWidth={1.5}>
      <path
        d={`M0 ${-tip}L25 ${-shoulder}V${shoulder}L0 ${tip}L-25 ${shoulder}V${-shoulder}Z`}
        fill={finish.field[0]}
      />
      <path d={`M0 ${-tip}V${tip}`} stroke={EBONY} strokeOpacity={0.5} />
      <polygon points={star(8, 17, 10)} fill={finish.points[1]} />
    </g>
  );
}

/** A lined well for each player's men, and mosaic where an end has no well. */
function Trays({ layout, finish }: Props) {
  const height = reach(layout);
  const tops = [RIM, RIM + height + MIDDLE];
  return [...new Set(layout.trays)].map((left) => (
    <g key={left} transform={`translate(${left})`}>
      {tops.map((top, row) => (
        <g key={top} transform={`translate(0 ${top})`}>
          {layout.trays[row] === left ? (
            <>
              <rect width={TRAY} height={height} fill={finish.well} />
              <Recess width={TRAY} height={height} />
            </>
          ) : (
            [-1, 1].map((way) => (
              <KhatamBand
                key={way}
                finish={finish}
                x={(TRAY + way * BAND) / 2}
                y={height / 2}
                length={height}
                across
              />
            ))
          )}
        </g>
      ))}
      <g transform={`translate(${TRAY / 2} ${layout.depth / 2})`} stroke={EBONY}>
        <polygon points={star(finish.rays, 22, 15)} fill={BRASS} />
        <polygon points={star(finish.rays, 13, 9)} fill={finish.dyes[0]} />
        <circle r={4} fill={BRASS} />
      </g>
    </g>
  ));
}
