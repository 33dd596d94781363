import type { Seat } from '../../../../core/game.ts';
import { bySuit, NONE, SEATS, type SeenStone, type Square, stoneOn, type View } from '../../rules/index.ts';

function withCards(view: View, cardsFor: (stone: SeenStone, seat: Seat) => SeenStone['cards']): View {
  return {
    ...view,
    sides: view.sides.map((side, i) => ({
      ...side,
      hand: null,
      stones: side.stones.map((stone) => ({ ...stone, spared: null, cards: cardsFor(stone, i + 1) })),
    })),
  };
}

/** The view with the seat's own cards face down too. */
export function veil(view: View): View {
  return withCards(view, () => null);
}

/** The view as if the seat had only the cards that everyone knows of, for marks that give nothing away. */
export function asKnown(view: View): View {
  return withCards(view, ({ known: { possible } }, seat) =>
    seat === view.seat ? bySuit((suit) => (possible[suit].length === 1 ? possible[suit][0] : NONE)) : null,
  );
}

export function occupantOf(view: View, square: Square | null) {
  const occupants = SEATS.flatMap((seat) => {
    const stone = square && stoneOn(view, seat, square);
    return stone ? [{ seat, number: stone.number }] : [];
  });
  return occupants.at(0) ?? null;
}
