import { memo } from 'react';
import { translate } from '../../../../kit/geometry.ts';
import { SQUARES } from '../../rules/index.ts';
import { centreOf } from '../art/geometry.ts';
import { Twigs } from '../art/Twigs.tsx';

interface Props {
  readonly sticks: readonly number[];
  readonly flipped: boolean;
}

function pilesOn({ sticks, flipped }: Props) {
  return SQUARES.flatMap((square, index) =>
    sticks[index] > 0 ? [{ index, count: sticks[index], ...centreOf(square, flipped) }] : [],
  );
}

/** The sticks themselves, which lie under the stones. */
export const Piles = memo(function Piles(props: Props) {
  return pilesOn(props).map((pile) => (
    <g key={pile.index} transform={translate(pile)}>
      <Twigs count={pile.count} salt={pile.index} />
    </g>
  ));
});

/** How many sticks each pile has, which goes over the stones. */
export const Tallies = memo(function Tallies(props: Props) {
  return pilesOn(props).map(({ index, ...pile }) => <Tally key={index} {...pile} />);
});

export const Tally = memo(function Tally({ x, y, count }: Record<'x' | 'y' | 'count', number>) {
  return (
    <g className="narork-tally">
      <rect x={x + 8} y={y - 29} width="21" height="18" rx="4" />
      <text x={x + 18.5} y={y - 19.5}>
        {count}
      </text>
    </g>
  );
});
