import { type Rng, shuffled } from '../../../core/rng.ts';
import {
  BARE,
  type Card,
  cardsOf,
  countOf,
  DECK,
  type Gear,
  gearOf,
  MOST_CARDS,
  STONES,
  SUITS,
  type Suit,
  valuesIn,
} from './cards.ts';
import type { Action, ActionOf } from './notation.ts';

/** A hand shared out: each stone's cards, in number order. */
export type Loadout = readonly Gear[];

export function randomHand(size: number, rng: Rng): Card[] {
  return shuffled(DECK, rng).slice(0, size).sort();
}

export function equipAction(loadout: Loadout): Action {
  const groups = loadout.map((gear, i) => ({ stone: i + 1, cards: cardsOf(gear) }));
  return { type: 'equip', groups: groups.filter(({ cards }) => cards.length > 0) };
}

export function loadoutOf({ groups }: ActionOf<'equip'>): Loadout {
  return Array.from({ length: STONES }, (_, i) =>
    gearOf(groups.find(({ stone }) => stone === i + 1)?.cards ?? []),
  );
}

/** Every card goes under any stone that lacks its suit. */
export function randomLoadout(hand: readonly Card[], rng: Rng): Loadout {
  const loadout = shareOut(hand, STONES, (stones) => shuffled(stones, rng));
  return loadout.every((gear) => countOf(gear) <= MOST_CARDS) ? loadout : randomLoadout(hand, rng);
}

/** As even as can be, so it is legal whenever the cards fit under that many stones at all. */
export function evenLoadout(cards: readonly Card[], stones: number): Loadout {
  return shareOut(cards, stones, (all, loadout) =>
    all.toSorted((one, other) => countOf(loadout[one]) - countOf(loadout[other])),
  );
}

function shareOut(
  cards: readonly Card[],
  stones: number,
  queue: (stones: readonly number[], loadout: Loadout) => readonly number[],
): Loadout {
  const loadout = Array.from({ length: stones }, () => BARE);
  for (const suit of SUITS) {
    const takers = queue([...loadout.keys()], loadout);
    valuesIn(cards, suit).forEach((value, i) => {
      loadout[takers[i]] = { ...loadout[takers[i]], [suit]: value };
    });
  }
  return loadout;
}

/** Two stones, by index, trade whatever they have in one suit. The result may overfill one of them. */
export function swapCards(loadout: Loadout, suit: Suit, one: number, other: number): Loadout {
  return loadout
    .with(one, { ...loadout[one], [suit]: loadout[other][suit] })
    .with(other, { ...loadout[other], [suit]: loadout[one][suit] });
}
