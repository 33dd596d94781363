import { dequal } from 'dequal/lite';
import { memo, useMemo } from 'react';
import { placeProps } from '../../../../kit/input/places.ts';
import { indexOf, SIZE, type Span, SQUARES, type Square, type View } from '../../rules/index.ts';
import { squareLabels, stoneLabel } from '../../words/stones.ts';
import { CELL, centreOf, HALF } from '../art/geometry.ts';
import { type Marks, SPOKEN } from './marks.ts';

const ROW_STARTS = Array.from({ length: SIZE }, (_, row) => row * SIZE);

interface Props {
  readonly view: View;
  readonly flipped: boolean;
  readonly marks: Marks;
  readonly threats: ReadonlyMap<Square, Span> | null;
}

/** The unseen targets for taps, drops and the keyboard, each of which says what is on it. */
export function Squares({ view, flipped, marks, threats }: Props) {
  const labels = [...useMemo(() => squareLabels(view), [view])];
  const note = (square: Square, text: string) => {
    labels[indexOf(square)] += `, ${text}`;
  };
  for (const { number, square } of marks.planned ?? []) {
    note(square, `planned for ${stoneLabel(view.seat, view.sides[view.seat - 1].stones[number - 1])}`);
  }
  for (const { kind, square } of marks.squares) note(square, SPOKEN[kind]);
  for (const [square, { most }] of threats ?? []) note(square, `threatened for up to ${most}`);

  return ROW_STARTS.map((first) => (
    <Row key={first} first={first} flipped={flipped} labels={labels.slice(first, first + SIZE)} />
  ));
}

const Row = memo(function Row(props: { first: number; flipped: boolean; labels: readonly string[] }) {
  return props.labels.map((label, i) => {
    const square = SQUARES[props.first + i];
    return <Place key={square} square={square} flipped={props.flipped} label={label} />;
  });
}, dequal);

const Place = memo(function Place(props: { square: Square; label: string; flipped: boolean }) {
  const { x, y } = centreOf(props.square, props.flipped);
  return (
    <rect x={x - HALF} y={y - HALF} width={CELL} height={CELL} {...placeProps(props.square, props.label)} />
  );
});
