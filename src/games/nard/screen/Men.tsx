import { memo, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Seat } from '../../../core/game.ts';
import { motionMs } from '../../../kit/motion.ts';
import { OFF, type Men as Side } from '../rules/index.ts';
import { MATERIALS, materialFill } from './art/Pieces.tsx';
import { upTo } from './art/shapes.ts';
import {
  boxAt,
  type Layout,
  MAN_RADIUS,
  manSpot,
  type Spot,
  spacing,
  TRAY,
  thickness,
  translate,
} from './layout.ts';
import { type Perch, type Shift, shiftsBetween } from './shifts.ts';

const COUNTED_AT_A_GLANCE = 5;

/** Where a dragged man was let go, and the point that it settles on from there. */
export interface Release extends Spot {
  readonly seat: Seat;
  readonly point: number;
}

interface Props {
  readonly layout: Layout;
  readonly men: readonly Side[];
  /** How long a man takes to reach its new place, at the usual pace. */
  readonly flightMs: number;
  /** The seat and point of a man being dragged, which leaves a ghost. */
  readonly liftedSeat: Seat;
  readonly lifted: number | null;
  readonly release: Release | null;
}

/** The men that moved when the position last changed. */
function useShifts(men: readonly Side[]): readonly Shift[] {
  const [last, setLast] = useState({ men, shifts: [] as Shift[] });
  if (last.men === men) return last.shifts;
  const shifts = shiftsBetween(last.men, men);
  // The same position may come again as new data, which must not cut a flight short.
  setLast({ men, shifts: shifts.length > 0 ? shifts : last.shifts });
  return shifts;
}

export const Men = memo(function Men({ layout, men, flightMs, liftedSeat, lifted, release }: Props) {
  const shifts = useShifts(men);
  const spotOf = (seat: Seat, { point, height, count }: Perch) => manSpot(layout, seat, point, height, count);

  const all = men.flatMap((own, index) =>
    own.flatMap((count, point) =>
      upTo(count).map((height) => {
        const seat = index + 1;
        const perch = { point, height, count };
        const onTop = height === count - 1;
        const shift = shifts.find(
          (each) => each.seat === seat && each.to.point === point && each.to.height === height,
        );
        return {
          key: `${seat} ${point} ${height}`,
          seat,
          perch,
          spot: spotOf(seat, perch),
          origin: shift && spotOf(seat, shift.from),
          release: onTop && release?.seat === seat && release.point === point ? release : undefined,
          ghost: onTop && seat === liftedSeat && point === lifted,
        };
      }),
    ),
  );
  // Men in flight pass over the others.
  const flyingOver = ({ origin, perch }: (typeof all)[number]) => (origin ? perch.count : 0);
  return (
    <g>
      {all
        .sort((one, other) => flyingOver(one) - flyingOver(other))
        .map(({ key, ...man }) => (
          <Man key={key} layout={layout} flightMs={flightMs} {...man} />
        ))}
    </g>
  );
});

interface ManProps {
  readonly layout: Layout;
  readonly seat: Seat;
  readonly perch: Perch;
  readonly spot: Spot;
  /** Where it has just come from. */
  readonly origin: Spot | undefined;
  readonly release: Spot | undefined;
  readonly flightMs: number;
  readonly ghost: boolean;
}

/** A man flies to its spot once as it appears, and again whenever it is let go. */
function useFlight({ spot, origin, release, flightMs }: ManProps) {
  const ref = useRef<SVGGElement>(null);
  const flyFrom = useEffectEvent((from: Spot | undefined) => {
    if (!from) return;
    const start = { transform: `translate(${from.x - spot.x}px, ${from.y - spot.y}px)`, offset: 0 };
    ref.current?.animate([start], { duration: motionMs(flightMs), easing: 'cubic-bezier(0.35, 0, 0.25, 1)' });
  });
  const [cameFrom] = useState(release ? undefined : origin);
  useLayoutEffect(() => flyFrom(cameFrom), [cameFrom]);
  useLayoutEffect(() => flyFrom(release), [release]);
  return ref;
}

function Man(props: ManProps) {
  const { layout, seat, perch, spot, ghost } = props;
  const { point, height, count } = perch;
  const flyer = useFlight(props);
  const hardToCount = count > COUNTED_AT_A_GLANCE || spacing(layout, count) < 1.4 * MAN_RADIUS;
  return (
    <g transform={translate(spot)} opacity={ghost ? 0.35 : undefined}>
      <g ref={flyer}>
        {point === OFF ? <ManOnEdge layout={layout} seat={seat} /> : <use href={`#nard-man-${seat}`} />}
        {point !== OFF && height === count - 1 && hardToCount && (
          <>
            <circle r={16} fill={MATERIALS[seat - 1].body} />
            <text className="nard-count" fill={MATERIALS[2 - seat].body}>
              {count}
            </text>
          </>
        )}
      </g>
    </g>
  );
}

function ManOnEdge({ layout, seat }: { layout: Layout; seat: Seat }) {
  const { width, height } = boxAt(layout, 0, 0, TRAY - 6, thickness(layout) - 1.2);
  const box = { x: -width / 2, y: -height / 2, width, height };
  return (
    <rect {...box} rx={3.5} fill={materialFill(seat)} stroke={MATERIALS[seat - 1].edge} strokeWidth={0.9} />
  );
}
