import { HOME } from '../../rules/index.ts';
import { type Layout, PITCH, RIM, reach, TABLE } from '../layout.ts';
import { BONE, BRASS, EBONY, type Finish } from './finish.ts';
import { Medallion } from './Khatam.tsx';
import { star, upTo } from './shapes.ts';

const GRAIN_LINES = 46;

/** Wavering lines that open around the middle, mirrored like a split veneer. */
function grain(height: number, offset: number): string {
  const lines = upTo(GRAIN_LINES / 2).map((line) => {
    const x = ((line + offset + 0.35 * Math.sin(line * 2.3)) * TABLE) / GRAIN_LINES;
    const swell = 26 * Math.sin((Math.PI * 2 * x) / TABLE) + 4 * Math.sin(line * 1.7);
    const curve = (way: number) => {
      const at = (shift: number) => (TABLE / 2 + way * (x + shift)).toFixed(1);
      return `M${at(0)} 0C${at(swell)} ${height * 0.3} ${at(-swell)} ${height * 0.55} ${at(swell / 3)} ${height}`;
    };
    return curve(-1) + curve(1);
  });
  return lines.join('');
}

/** A slender arch, the shape of a point on a Persian board, pointing down from the origin. */
function arch(halfWidth: number, length: number): string {
  const flank = (way: number) => [
    `${way * halfWidth} ${length * 0.3}`,
    `${way * halfWidth * 0.22} ${length * 0.55}`,
  ];
  const [left, right] = [flank(-1), flank(1).reverse()];
  return `M${-halfWidth} 0C${left.join(' ')} 0 ${length}C${right.join(' ')} ${halfWidth} 0Z`;
}

function Point({ colour, other, length }: { colour: string; other: string; length: number }) {
  return (
    <>
      <path
        d={arch(PITCH / 2 - 3, length)}
        fill={colour}
        stroke={EBONY}
        strokeOpacity={0.7}
        strokeWidth={1.2}
      />
      <path d={arch(PITCH / 2 - 10, length * 0.74)} fill="none" stroke={other} strokeOpacity={0.6} />
      <polygon points={star(8, 8, 4.6)} transform="translate(0 24)" fill={other} opacity={0.75} />
      <path
        d={`M0 ${length - 4}l4.5 7-4.5 7-4.5-7Z`}
        fill={BONE}
        stroke={EBONY}
        strokeOpacity={0.6}
        strokeWidth={0.8}
      />
    </>
  );
}

/** One half of the open case: its veneer, twelve points and medallion. */
export function Half({ layout, finish, left }: { layout: Layout; finish: Finish; left: number }) {
  const height = layout.depth - 2 * RIM;
  const length = reach(layout) - 14;
  return (
    <g transform={`translate(${left} ${RIM})`}>
      <rect width={TABLE} height={height} fill={`url(#${finish.id}-field)`} />
      <g fill="none" stroke={finish.grain}>
        <path d={grain(height, 0.2)} strokeOpacity={0.16} strokeWidth={0.9} />
        <path d={grain(height, 0.55)} strokeOpacity={0.06} strokeWidth={3.5} />
      </g>
      <Medallion finish={finish} x={TABLE / 2} y={height / 2} />
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle} ${TABLE / 2} ${height / 2})`}>
          {upTo(HOME).map((index) => (
            <g key={index} transform={`translate(${(index + 0.5) * PITCH})`}>
              <Point colour={finish.points[index % 2]} other={finish.lines[index % 2]} length={length} />
            </g>
          ))}
        </g>
      ))}
      <Recess width={TABLE} height={height} />
    </g>
  );
}

const SHADOW_WIDTHS = [3, 7, 13, 22];

/** The shade that the walls cast into a sunken part, and the wire around it. */
export function Recess({ width, height }: { width: number; height: number }) {
  return (
    <g fill="none">
      {SHADOW_WIDTHS.map((shade) => (
        <rect
          key={shade}
          x={shade / 2}
          y={shade / 2}
          width={width - shade}
          height={height - shade}
          stroke="#000"
          strokeOpacity={0.085}
          strokeWidth={shade}
        />
      ))}
      <rect width={width} height={height} stroke={BRASS} strokeOpacity={0.75} strokeWidth={1.2} />
    </g>
  );
}
