import { dequal } from 'dequal/lite';
import { type CSSProperties, memo, type ReactNode, useContext, useMemo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import type { Seen } from '../../../../core/position.ts';
import { Deferred, useDeferred } from '../../../../kit/Deferred.tsx';
import { Flattened } from '../../../../kit/Flattened.tsx';
import { type Point, translate } from '../../../../kit/geometry.ts';
import { type BoardHandlers, useBoardInput } from '../../../../kit/input/useBoardInput.ts';
import { motionMs, OTHER_MOVE_MS, OWN_MOVE_MS, pauseMs } from '../../../../kit/motion.ts';
import { formatList, verbatim } from '../../../../text/format.ts';
import {
  actionIn,
  colourOf,
  DARK,
  type Event,
  FILES,
  indexOf,
  isSquare,
  SEATS,
  type SeenStone,
  SIZE,
  SQUARES,
  type Square,
  type Suit,
  stoneOn,
  stonesOnBoard,
  type Threats,
  type View,
  valuesOf,
} from '../../rules/index.ts';
import { squareContents, stoneCards } from '../../words/cards.ts';
import {
  CELL,
  centreOf,
  Flipped,
  FRAME,
  HALF,
  On,
  on,
  SPAN,
  SquareButton,
  VIEW_BOX,
} from '../art/geometry.tsx';
import { PEBBLE_SHADING, PEN, Pebble, type PebbleProps, Tally, Twigs } from '../art/shapes.tsx';
import { Terrain } from '../art/Terrain.tsx';
import { t } from '../messages.ts';
import {
  eventSquares,
  Fallen,
  LAST_SQUARE,
  LastAction,
  labelSquare,
  listMarks,
  type Marks,
  MarksOver,
  MarksUnder,
  Suggestion,
  ThreatMap,
  Warnings,
} from './marks.tsx';

const CAPTION_MS = 1600;

interface Props {
  readonly view: View;
  /** Whether the seat's own cards have been left out of the view. */
  readonly covered: boolean;
  readonly marks: Marks;
  readonly handlers: BoardHandlers;
  readonly last?: Seen<Event>;
  readonly threats: Threats | null;
  readonly suggestion?: string;
  readonly pointAt?: readonly string[];
}

/** The board itself. It draws what it is given and reports the squares that are picked. */
export function BoardPicture({ view, covered, marks, handlers, last, threats, suggestion, pointAt }: Props) {
  const { boardProps, drag } = useBoardInput(handlers);
  const seat = view.seat || DARK;
  const pebble = (number: number) => <Pebble {...pebbleOf(seat, view.sides[seat - 1].stones[number - 1])} />;
  const dragged =
    drag && (stoneOn(view, seat, drag.from) ?? marks.planned?.find(({ square }) => square === drag.from));
  const moveMs = motionMs(last && 'seat' in last && last.seat === seat ? OWN_MOVE_MS : OTHER_MOVE_MS);
  const timing = { '--narork-move': `${moveMs}ms`, '--narork-caption': `${pauseMs(CAPTION_MS)}ms` };
  const suggested = actionIn(suggestion);
  const latest = <Squares view={view} marks={marks} threats={threats} />;
  const squares = useDeferred(latest, view.seat, covered);

  return (
    <div className="narork-board">
      <Terrain mountains={view.rules.mountains.join(' ')} />
      <Layer>
        {eventSquares(last).map((square) => on(square, LAST_SQUARE))}
        {threats && <ThreatMap threats={threats} />}
        <MarksUnder marks={marks} />
      </Layer>
      <Layer>
        {PEBBLE_SHADING}
        <Piles sticks={view.sticks} Shape={Twigs} />
        {marks.planned?.map(({ number, square }) => (
          <On key={number} square={square}>
            <circle r="26" stroke="var(--mark-movable)" strokeWidth="2" strokeDasharray="3 7" />
            <g opacity=".8">{pebble(number)}</g>
          </On>
        ))}
      </Layer>
      <div className="narork-stones" aria-hidden="true">
        <Stones view={view} lifted={drag?.from} />
      </div>
      <Layer>
        <Piles sticks={view.sticks} Shape={Tally} />
      </Layer>
      <Layer>
        <g key={last?.step} style={timing as CSSProperties}>
          {last && <Fallen event={last} />}
        </g>
        <Deferred flushOn={view.seat}>
          <g key={last?.step} style={timing as CSSProperties}>
            {last && <LastAction event={last} />}
          </g>
        </Deferred>
        <MarksOver marks={marks} />
        {threats && <Warnings view={view} threats={threats} />}
        {pointAt?.filter(isSquare).map(labelSquare)}
        {suggested && <Suggestion action={suggested} view={view} />}
        {dragged && <g transform={`${translate(drag)} scale(1.2)`}>{pebble(dragged.number)}</g>}
      </Layer>
      <svg
        viewBox={VIEW_BOX}
        fill="none"
        pointerEvents="fill"
        aria-label={t('board')}
        aria-busy={squares !== latest}
        {...boardProps}
      >
        {squares}
      </svg>
    </div>
  );
}

/** The drawing is in layers, so that marking a square neither lays out nor paints the stones and sticks again. */
function Layer({ children }: { children: ReactNode }) {
  return (
    <svg className="narork-drawing" viewBox={VIEW_BOX} {...PEN} aria-hidden="true">
      {children}
    </svg>
  );
}

export const Piles = memo(function Piles({
  sticks,
  Shape,
}: {
  sticks: readonly number[];
  Shape: typeof Twigs | typeof Tally;
}) {
  const piles = SQUARES.flatMap((square, i) =>
    sticks[i] > 0 ? on(square, <Shape count={sticks[i]} seed={i} />) : [],
  );
  return <Flattened>{piles}</Flattened>;
}, dequal);

/** A stone with the two figures that decide a fight, where they are known. */
export function pebbleOf(seat: Seat, stone: SeenStone): PebbleProps {
  const known = (suit: Suit) => (valuesOf(stone, suit).length === 1 ? valuesOf(stone, suit)[0] : undefined);
  return {
    seat,
    number: stone.number,
    count: stone.known.count ?? 0,
    helmet: known('helmet'),
    spear: known('spear'),
  };
}

const Stones = memo(function Stones({ view, lifted }: { view: View; lifted?: Square }) {
  const flipped = useContext(Flipped);
  return SEATS.flatMap((seat) => {
    const moveMs = motionMs(seat === (view.seat || DARK) ? OWN_MOVE_MS : OTHER_MOVE_MS);
    return stonesOnBoard(view, seat).map((stone) => {
      const place = { ...centreOf(stone.square, flipped), lifted: stone.square === lifted, moveMs };
      return <Stone key={`${flipped} ${seat} ${stone.number}`} {...pebbleOf(seat, stone)} {...place} />;
    });
  });
});

const STONE_SIZE = `${(100 * CELL) / (SPAN + 2 * FRAME)}%`;

type StoneProps = PebbleProps & Point & { lifted: boolean; moveMs: number };

/** Each stone is a box of its own, which slides without anything being drawn again. */
const Stone = memo(function Stone({ x, y, lifted, moveMs, ...pebble }: StoneProps) {
  const [left, top] = [x, y].map((centre) => (100 * (FRAME + centre - HALF)) / CELL);
  const style = { width: STONE_SIZE, height: STONE_SIZE, transform: `translate(${left}%, ${top}%)` };
  return (
    <div style={{ ...style, transitionDuration: `${moveMs}ms`, opacity: lifted ? 0.35 : undefined }}>
      <svg viewBox={`${-HALF} ${-HALF} ${CELL} ${CELL}`} aria-hidden="true">
        <Flattened>
          <Pebble {...pebble} />
        </Flattened>
      </svg>
    </div>
  );
});

/** Each square says what is on it, and how it is marked. */
function Squares({ view, marks, threats }: Pick<Props, 'view' | 'marks' | 'threats'>) {
  const contents = [...useMemo(() => squareContents(view), [view])];
  const note = (square: Square, ...items: string[]) => {
    contents[indexOf(square)] = [...contents[indexOf(square)], ...items];
  };
  for (const { number, square } of marks.planned ?? []) {
    const cards = stoneCards(view.sides[view.seat - 1].stones[number - 1]);
    note(square, t('planned', { colour: colourOf(view.seat), stone: number }), cards);
  }
  for (const { kind, square } of listMarks(marks)) note(square, t(kind));
  for (const [square, threat] of threats ?? []) note(square, t('threatened', threat));
  const starts = FILES.map((_, rank) => rank * SIZE);
  return starts.map((first) => (
    <Rank key={first} first={first} contents={contents.slice(first, first + SIZE)} />
  ));
}

const Rank = memo(function Rank({ first, contents }: { first: number; contents: readonly string[][] }) {
  return SQUARES.slice(first, first + SIZE).map((square, i) => (
    <SquareButton
      key={square}
      square={square}
      label={formatList([verbatim(square), ...contents[i]], 'commas')}
    />
  ));
}, dequal);
