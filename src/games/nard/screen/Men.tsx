import { memo, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Seat } from '../../../core/game.ts';
import { type Point, translate } from '../../../kit/geometry.ts';
import { motionMs } from '../../../kit/motion.ts';
import { OFF, type Men as Side } from '../rules/index.ts';
import { MATERIALS, ManFace, materialFill } from './art/Pieces.tsx';
import { upTo } from './art/shapes.ts';
import { boxAt, type Layout, MAN_RADIUS, manSpot, spacing, TRAY, thickness } from './layout.ts';
import { movementsBetween, type Slot } from './movements.ts';

const COUNTED_AT_A_GLANCE = 5;
/** One frame, so that the first picture after a tap has the man on its way. */
const HEAD_START_MS = 16;

/** Where a dragged man was let go, and the point that it settles on from there. */
export interface Release extends Point {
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

interface PlacedMan {
  readonly seat: Seat;
  readonly point: number;
  readonly height: number;
  /** Where it came from, unless it has been there from the first. */
  readonly from?: Slot;
}

function setOut(men: readonly Side[]): PlacedMan[] {
  return men.flatMap((own, index) =>
    own.flatMap((count, point) => upTo(count).map((height) => ({ seat: index + 1, point, height }))),
  );
}

/** The men in the order that they arrived. Drawn so, each lies over those before it and none is ever re-ordered. */
function usePlacedMen(men: readonly Side[]): readonly PlacedMan[] {
  const [last, setLast] = useState(() => ({ men, placed: setOut(men) }));
  if (last.men === men) return last.placed;
  const stayed = last.placed.filter(({ seat, point, height }) => height < men[seat - 1][point]);
  const arrived = movementsBetween(last.men, men).map(({ seat, from, to: { point, height } }) => ({
    seat,
    point,
    height,
    from,
  }));
  const placed = [...stayed, ...arrived];
  setLast({ men, placed });
  return placed;
}

export function Men({ layout, men, flightMs, liftedSeat, lifted, release }: Props) {
  const placed = usePlacedMen(men);
  return (
    <g>
      {placed.map((man) => {
        const { seat, point, height } = man;
        const count = men[seat - 1][point];
        const onTop = height === count - 1;
        return (
          <Man
            key={`${seat} ${point} ${height}`}
            layout={layout}
            man={man}
            count={count}
            flightMs={flightMs}
            release={onTop && release?.seat === seat && release.point === point ? release : undefined}
            ghost={onTop && seat === liftedSeat && point === lifted}
          />
        );
      })}
    </g>
  );
}

interface ManProps extends Pick<Props, 'layout' | 'flightMs'> {
  readonly man: PlacedMan;
  /** How many are in its stack. */
  readonly count: number;
  readonly release: Point | undefined;
  readonly ghost: boolean;
}

/** A man flies to its spot once as it appears, and again whenever it is let go. */
function useFlight({ layout, man: { seat, from }, release, flightMs }: ManProps, spot: Point) {
  const ref = useRef<SVGGElement>(null);
  const flyFrom = useEffectEvent((origin: Point | undefined) => {
    const duration = motionMs(flightMs);
    if (!origin || duration === 0) return;
    const start = { transform: `translate(${origin.x - spot.x}px, ${origin.y - spot.y}px)`, offset: 0 };
    ref.current?.animate([start], {
      duration,
      delay: -HEAD_START_MS,
      easing: 'cubic-bezier(0.25, 0.3, 0.25, 1)',
    });
  });
  const [cameFrom] = useState(() =>
    from && !release ? manSpot(layout, seat, from.point, from.height, from.count) : undefined,
  );
  useLayoutEffect(() => flyFrom(cameFrom), [cameFrom]);
  useLayoutEffect(() => flyFrom(release), [release]);
  return ref;
}

const Man = memo(function Man(props: ManProps) {
  const { layout, man, count, ghost } = props;
  const { seat, point, height } = man;
  const spot = manSpot(layout, seat, point, height, count);
  const flyer = useFlight(props, spot);
  const hardToCount = count > COUNTED_AT_A_GLANCE || spacing(layout, count) < 1.4 * MAN_RADIUS;
  return (
    <g transform={translate(spot)} opacity={ghost ? 0.35 : undefined}>
      <g ref={flyer}>
        {point === OFF ? <ManOnEdge layout={layout} seat={seat} /> : <ManFace seat={seat} />}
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
});

function ManOnEdge({ layout, seat }: { layout: Layout; seat: Seat }) {
  const { width, height } = boxAt(layout, 0, 0, TRAY - 6, thickness(layout) - 1.2);
  const box = { x: -width / 2, y: -height / 2, width, height };
  return (
    <rect {...box} rx={3.5} fill={materialFill(seat)} stroke={MATERIALS[seat - 1].edge} strokeWidth={0.9} />
  );
}
