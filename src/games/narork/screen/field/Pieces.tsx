import { memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { translate } from '../../../../kit/geometry.ts';
import {
  SEATS,
  type SeenStone,
  SQUARES,
  type Square,
  standing,
  type View,
  valuesOf,
} from '../../rules/index.ts';
import { centreOf } from '../art/geometry.ts';
import { Pebble } from '../art/Pebble.tsx';
import { Twigs } from '../art/Twigs.tsx';

/** A stone with the two figures that decide a fight, where they are known. */
export function Piece({ seat, stone }: { seat: Seat; stone: SeenStone }) {
  const [helmet, spear] = (['helmet', 'spear'] as const).map((suit) => {
    const values = valuesOf(stone, suit);
    return values.length === 1 ? values[0] : undefined;
  });
  return (
    <Pebble seat={seat} number={stone.number} count={stone.known.count ?? 0} helmet={helmet} spear={spear} />
  );
}

interface Props {
  readonly view: View;
  readonly flipped: boolean;
  /** The square whose stone is being dragged. */
  readonly lifted?: Square;
}

function pilesOn(sticks: readonly number[]) {
  return SQUARES.map((square, index) => ({ square, index, count: sticks[index] })).filter(
    ({ count }) => count > 0,
  );
}

export const Piles = memo(function Piles({
  sticks,
  flipped,
}: {
  sticks: readonly number[];
  flipped: boolean;
}) {
  return pilesOn(sticks).map(({ square, index, count }) => (
    <g key={square} transform={translate(centreOf(square, flipped))}>
      <Twigs count={count} salt={index} />
    </g>
  ));
});

export const Pieces = memo(function Pieces({ view, flipped, lifted }: Props) {
  return (
    <g>
      {SEATS.flatMap((seat) =>
        standing(view, seat).map((stone) => {
          const { x, y } = centreOf(stone.square, flipped);
          return (
            <g
              key={`${flipped} ${seat} ${stone.number}`}
              className="narork-piece"
              opacity={stone.square === lifted ? 0.35 : undefined}
              style={{ transform: `translate(${x}px, ${y}px)` }}
            >
              <Piece seat={seat} stone={stone} />
            </g>
          );
        }),
      )}
      {pilesOn(view.sticks).map(({ square, count }) => (
        <g key={square} className="narork-tally" transform={translate(centreOf(square, flipped))}>
          <rect x="8" y="-29" width="21" height="18" rx="4" />
          <text x="18.5" y="-19.5">
            {count}
          </text>
        </g>
      ))}
    </g>
  );
});
