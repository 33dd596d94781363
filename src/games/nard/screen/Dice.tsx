import type { CSSProperties } from 'react';
import type { Seat } from '../../../core/game.ts';
import { translate } from '../../../kit/geometry.ts';
import { motionMs } from '../../../kit/motion.ts';
import { BlankDie, DIE_SIZE, MATERIALS } from './art/Pieces.tsx';
import { boxAt, diceCentre, type Layout, spotAt } from './layout.ts';
import type { Die, Throw } from './throws.ts';

/** Where one, two or four dice land, clear of the medallion. */
const LANDINGS: Record<number, number[]> = { 1: [80], 2: [78, 141], 4: [-141, -78, 78, 141] };
const PIP_GAP = 12.5;
const TUMBLE_MS = 420;
const TILTS = [-6, 5, -3, 7];

/** The pips of each face, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One seat's dice, lying in its half of the board. */
export function Dice({ layout, thrown: { seat, dice } }: { layout: Layout; thrown: Throw }) {
  const style = { '--nard-tumble': `${motionMs(TUMBLE_MS)}ms` } as CSSProperties;
  return dice.map((die, index) => {
    const along = diceCentre(layout, seat) + LANDINGS[dice.length][index];
    return (
      <g
        key={TILTS[index]}
        transform={`${translate(spotAt(layout, along, layout.depth / 2))} rotate(${TILTS[index]})`}
      >
        <g className="nard-tumbling" style={style}>
          <DieFace seat={seat} die={die} />
        </g>
      </g>
    );
  });
}

function DieFace({ seat, die: { face, state } }: { seat: Seat; die: Die }) {
  const pips = PIPS[face - 1].map(
    (cell) => `M${((cell % 3) - 1) * PIP_GAP} ${(Math.floor(cell / 3) - 1) * PIP_GAP}h0`,
  );
  return (
    <g className="nard-die" data-state={state}>
      {state === 'next' && <rect className="nard-next-die" x={-30} y={-30} width={61} height={63} rx={14} />}
      <BlankDie seat={seat} />
      <path
        d={pips.join('')}
        stroke={MATERIALS[2 - seat].body}
        strokeWidth={face === 1 ? 14 : 9.4}
        strokeLinecap="round"
      />
      {state === 'blocked' && <path className="nard-strike" d="M-27 27 27-27" />}
    </g>
  );
}

/** Where a seat's dice will land, while they wait to be thrown. */
export function UnthrownDice({
  layout,
  seat,
  suggested,
}: {
  layout: Layout;
  seat: Seat;
  suggested: boolean;
}) {
  return LANDINGS[2].map((landing) => (
    <rect
      key={landing}
      className="nard-unthrown"
      data-suggested={suggested}
      rx={10}
      {...boxAt(layout, diceCentre(layout, seat) + landing, layout.depth / 2, DIE_SIZE, DIE_SIZE)}
    />
  ));
}
