import { type CSSProperties, memo, type ReactNode, useMemo } from 'react';
import type { Seen } from '../../../../core/position.ts';
import { translate } from '../../../../kit/geometry.ts';
import { placeProps } from '../../../../kit/input/places.ts';
import { type BoardHandlers, useBoardInput } from '../../../../kit/input/useBoardInput.ts';
import { motionMs, OTHER_MOVE_MS, OWN_MOVE_MS, pauseMs } from '../../../../kit/motion.ts';
import {
  type Action,
  DARK,
  type Event,
  type Span,
  SQUARES,
  type Square,
  stoneOn,
  type View,
} from '../../rules/index.ts';
import { squareLabel, stoneLabel } from '../../words/stones.ts';
import { CELL, centreOf, HALF, VIEW_BOX } from '../art/geometry.ts';
import { PebbleShading } from '../art/Pebble.tsx';
import { Terrain } from '../art/Terrain.tsx';
import { MarksOver, MarksUnder, Suggestion, Threats, Warnings } from './MarkLayers.tsx';
import { type Marks, SPOKEN } from './marks.ts';
import { Piece, Pieces, Piles } from './Pieces.tsx';
import { LastDeed, LastSquares } from './Trace.tsx';

const CAPTION_MS = 1600;

interface Props {
  readonly view: View;
  readonly flipped: boolean;
  readonly marks: Marks;
  readonly handlers: BoardHandlers;
  readonly last?: Seen<Event>;
  readonly threats: ReadonlyMap<Square, Span> | null;
  readonly suggestion: Action | null;
}

/** The board itself. It draws what it is given and reports the squares that are picked. */
export function Field({ view, flipped, marks, handlers, last, threats, suggestion }: Props) {
  const { boardProps, drag } = useBoardInput(handlers);
  const seat = view.seat || DARK;
  const { stones } = view.sides[seat - 1];
  const plannedOn = (square: Square) =>
    stones[(marks.planned?.find((plan) => plan.square === square)?.number ?? 0) - 1];
  const dragged = drag && (stoneOn(view, seat, drag.from) ?? plannedOn(drag.from));
  const timing = {
    '--narork-move': `${motionMs(last && 'seat' in last && last.seat === seat ? OWN_MOVE_MS : OTHER_MOVE_MS)}ms`,
    '--narork-caption': `${pauseMs(CAPTION_MS)}ms`,
  } as CSSProperties;

  const labels = useMemo(() => SQUARES.map((square) => squareLabel(view, square)), [view]);
  const notes = notesOn(view, marks, threats);
  return (
    <div className="narork-field" style={timing}>
      <Terrain mountains={view.rules.mountains.join(' ')} flipped={flipped} />
      <Layer>
        {last && <LastSquares event={last} flipped={flipped} />}
        {threats && <Threats threats={threats} flipped={flipped} />}
        <MarksUnder marks={marks} flipped={flipped} />
      </Layer>
      <Layer still>
        <Piles sticks={view.sticks} flipped={flipped} />
      </Layer>
      <Layer still>
        <PebbleShading />
        {marks.planned?.map(({ number, square }) => (
          <g key={number} className="narork-planned" transform={translate(centreOf(square, flipped))}>
            <circle r="26" />
            <Piece seat={seat} stone={stones[number - 1]} />
          </g>
        ))}
        <Pieces view={view} flipped={flipped} lifted={drag?.from} />
      </Layer>
      <Layer>
        {last && <LastDeed key={last.step} event={last} flipped={flipped} />}
        <MarksOver marks={marks} flipped={flipped} />
        {threats && <Warnings view={view} seat={seat} threats={threats} flipped={flipped} />}
        {suggestion && <Suggestion action={suggestion} view={view} flipped={flipped} />}
        {drag && dragged && (
          <g transform={`${translate(drag)} scale(1.2)`}>
            <Piece seat={seat} stone={dragged} />
          </g>
        )}
      </Layer>
      <svg viewBox={VIEW_BOX} aria-label="Board" {...boardProps}>
        {SQUARES.map((square, i) => (
          <Place
            key={square}
            square={square}
            flipped={flipped}
            label={labels[i] + (notes.get(square) ?? '')}
          />
        ))}
      </svg>
    </div>
  );
}

/** The drawing is in layers, so that marking a square neither lays out nor paints the stones and sticks again. */
function Layer({ still, children }: { still?: boolean; children: ReactNode }) {
  return (
    <svg className="narork-drawing" data-still={still} viewBox={VIEW_BOX} aria-hidden="true">
      {children}
    </svg>
  );
}

/** In words, all that is drawn on each square besides the position. */
function notesOn(view: View, marks: Marks, threats: Props['threats']): Map<Square, string> {
  const notes = new Map<Square, string>();
  const add = (square: Square, note: string) => notes.set(square, `${notes.get(square) ?? ''}, ${note}`);
  for (const { number, square } of marks.planned ?? []) {
    add(square, `planned for ${stoneLabel(view.seat, view.sides[view.seat - 1].stones[number - 1])}`);
  }
  for (const { kind, square } of marks.squares) add(square, SPOKEN[kind]);
  for (const [square, { most }] of threats ?? []) add(square, `threatened for up to ${most}`);
  return notes;
}

const Place = memo(function Place({
  square,
  label,
  flipped,
}: {
  square: Square;
  label: string;
  flipped: boolean;
}) {
  const { x, y } = centreOf(square, flipped);
  return (
    <rect
      x={x - HALF}
      y={y - HALF}
      width={CELL}
      height={CELL}
      fill="transparent"
      {...placeProps(square, label)}
    />
  );
});
