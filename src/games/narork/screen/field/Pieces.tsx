import { memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { SEATS, type SeenStone, type Square, standing, type View, valuesOf } from '../../rules/index.ts';
import { CELL, centreOf, FRAME, HALF, SPAN } from '../art/geometry.ts';
import { Pebble, type PebbleProps } from '../art/Pebble.tsx';

const ONE_SQUARE = `${-HALF} ${-HALF} ${CELL} ${CELL}`;
const SQUARE_WIDTH = `${(100 * CELL) / (SPAN + 2 * FRAME)}%`;

/** A stone with the two figures that decide a fight, where they are known. */
function pebbleOf(seat: Seat, stone: SeenStone): PebbleProps {
  const [helmet, spear] = (['helmet', 'spear'] as const).map((suit) => {
    const values = valuesOf(stone, suit);
    return values.length === 1 ? values[0] : undefined;
  });
  return { seat, number: stone.number, count: stone.known.count ?? 0, helmet, spear };
}

export function Piece({ seat, stone }: { seat: Seat; stone: SeenStone }) {
  return <Pebble {...pebbleOf(seat, stone)} />;
}

interface Props {
  readonly view: View;
  readonly flipped: boolean;
  /** The square whose stone is being dragged. */
  readonly lifted?: Square;
  readonly moveMs: number;
}

export const Pieces = memo(function Pieces({ view, flipped, lifted, moveMs }: Props) {
  return (
    <div className="narork-pieces" style={{ transitionDuration: `${moveMs}ms` }} aria-hidden="true">
      {SEATS.flatMap((seat) =>
        standing(view, seat).map((stone) => (
          <Standing
            key={`${flipped} ${seat} ${stone.number}`}
            {...pebbleOf(seat, stone)}
            square={stone.square}
            flipped={flipped}
            lifted={stone.square === lifted}
          />
        )),
      )}
    </div>
  );
});

/** Each stone is a picture of its own, which slides without anything being drawn again. */
const Standing = memo(function Standing({
  square,
  flipped,
  lifted,
  ...pebble
}: PebbleProps & { square: Square; flipped: boolean; lifted: boolean }) {
  const { x, y } = centreOf(square, flipped);
  const [left, top] = [x, y].map((centre) => (100 * (FRAME + centre - HALF)) / CELL);
  const style = { width: SQUARE_WIDTH, height: SQUARE_WIDTH, transform: `translate(${left}%, ${top}%)` };
  return (
    <div className="narork-piece" data-lifted={lifted} style={style}>
      <svg viewBox={ONE_SQUARE} aria-hidden="true">
        <Pebble {...pebble} />
      </svg>
    </div>
  );
});
