import { Flattened } from '../../../kit/Flattened.tsx';
import type { Point } from '../../../kit/geometry.ts';
import { type Cube as CubeState, otherSeat, type View } from '../rules/index.ts';
import { BRASS, EBONY } from './art/finish.ts';
import { MATERIALS, materialFill } from './art/Pieces.tsx';
import { cubeSpot, diceCentre, type Layout, spotAt } from './layout.ts';
import { Arrow } from './Marks.tsx';

const HALF = 25;
const SQUARE = { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF, rx: 8 };
const CORNERS = [0, 90, 180, 270];

/** A double is put down in the middle of the half where the player who must answer it throws. */
function offerSpot(layout: Layout, { mover }: Pick<View, 'mover'>): Point {
  return spotAt(layout, diceCentre(layout, otherSeat(mover ?? 1)), layout.depth / 2);
}

interface Props {
  readonly layout: Layout;
  readonly view: Pick<View, 'mover' | 'crawford'>;
  readonly cube: CubeState;
  /** Whether it has been offered, and waits for its answer. */
  readonly offered: boolean;
  /** Whether the viewer may turn it now. */
  readonly ringed: boolean;
  readonly suggestion?: string;
}

/** The doubling cube: on the bar, on its owner's rim, or held out to the opponent. */
export function Cube({ layout, view, cube, offered, ringed, suggestion }: Props) {
  const { x, y } = offered ? offerSpot(layout, view) : cubeSpot(layout, cube.owner);
  const value = String(offered ? 2 * cube.value : cube.value);
  const suggested = { double: offerSpot(layout, view), take: cubeSpot(layout, otherSeat(view.mover ?? 1)) };
  const head = suggestion === 'double' || suggestion === 'take' ? suggested[suggestion] : null;
  return (
    <>
      {head && <Arrow tail={{ x, y }} head={head} />}
      <g
        className="nard-cube"
        data-crawford={view.crawford}
        style={{
          transform: `translate(${x}px, ${y}px) ${offered ? 'rotate(-6deg) scale(1.5)' : 'rotate(0) scale(1)'}`,
        }}
      >
        {(ringed || offered) && (
          <rect className="nard-next-die" x={-30} y={-30} width={61} height={63} rx={12} />
        )}
        <Flattened>
          <rect {...SQUARE} transform="translate(3 6)" opacity={0.4} />
          <rect
            {...SQUARE}
            transform="translate(1 3)"
            fill={MATERIALS[0].shade}
            stroke={EBONY}
            strokeOpacity={0.7}
          />
          <rect {...SQUARE} fill={materialFill(1)} stroke={EBONY} strokeOpacity={0.7} />
          <rect
            x={-21}
            y={-21}
            width={42}
            height={42}
            rx={5}
            fill="#7d231b"
            stroke={BRASS}
            strokeWidth={1.4}
          />
          {CORNERS.map((angle) => (
            <path key={angle} d="M-18-18h6l-6 6Z" transform={`rotate(${angle})`} fill={BRASS} />
          ))}
        </Flattened>
        <text fontSize={[32, 27, 20, 16][value.length - 1]}>{value}</text>
        {view.crawford && <path className="nard-strike" d="M-27 27 27-27" />}
      </g>
    </>
  );
}
