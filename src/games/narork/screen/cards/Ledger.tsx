import { memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { type SeenStone, SUITS } from '../../rules/index.ts';
import { faceOn } from './StoneCard.tsx';
import { Glyph, Token } from './Tile.tsx';

interface Props {
  readonly seat: Seat;
  readonly stones: readonly SeenStone[];
  /** The number of the stone being looked at. */
  readonly current?: number;
}

/** One side's twelve stones at a glance. The board's labels and the queries say the same in words. */
export const Ledger = memo(function Ledger({ seat, stones, current }: Props) {
  return (
    <div className="narork-ledger" aria-hidden="true">
      <div>
        <span />
        {SUITS.map((suit) => (
          <Glyph key={suit} suit={suit} />
        ))}
      </div>
      {stones.map((stone) => (
        <div key={stone.number} data-current={stone.number === current} data-removed={stone.removed}>
          <Token seat={seat} number={stone.number} />
          {SUITS.map((suit) => {
            const { look, text } = faceOn(stone, suit);
            return (
              <b
                key={suit}
                className="narork-chip"
                data-look={look}
                data-seen={stone.known.faceUp.includes(suit)}
              >
                {text === '?' ? '' : text}
              </b>
            );
          })}
        </div>
      ))}
    </div>
  );
});
