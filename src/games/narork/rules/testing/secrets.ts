import { expect } from 'vitest';
import { pick } from '../../../../core/rng.ts';
import {
  cardsOf,
  countOf,
  DECK,
  MOST_CARDS,
  NONE,
  randomHand,
  randomLoadout,
  SUITS,
  VALUES,
  without,
} from '../index.ts';

/**
 * Changes what the rules keep from `seat`: other hands, other stones' cards until both have equipped, and
 * afterwards the values of face-down cards, so far as the game's history allows them.
 */
export function swapSecrets(state, seat, rng) {
  return {
    ...state,
    sides: state.sides.map((side, i) => (i + 1 === seat ? side : swapSide(state, side, rng))),
  };
}

function swapSide(state, side, rng) {
  if (side.stage === 'undealt') return side;
  if (side.stage !== 'equipped') return { ...side, hand: randomHand(side.handSize, rng) };
  if (state.phase === 'equipping') {
    const loadout = randomLoadout(randomHand(side.handSize, rng), rng);
    return { ...side, stones: side.stones.map((stone, i) => ({ ...stone, cards: loadout[i] })) };
  }
  let { stones } = side;
  for (let tries = 0; tries < 200; tries++) {
    const stone = pick(stones, rng);
    const [given, taken] = [pick(SUITS, rng), pick(SUITS, rng)];
    const cards = { ...stone.cards, [given]: NONE, [taken]: pick(VALUES[taken], rng) };
    const changed = stones.with(stone.number - 1, { ...stone, cards });
    const fitsHistory = SUITS.every((suit) => stone.known.possible[suit].includes(cards[suit]));
    if (fitsHistory && countOf(cards) === countOf(stone.cards) && fitsDeck(cardsUnder(changed)))
      stones = changed;
  }
  return { ...side, stones };
}

const cardsUnder = (stones) => stones.flatMap(({ cards }) => cardsOf(cards));
const fitsDeck = (cards) => without(cards, DECK).length === 0;

/** Also checks that nothing deduced about a stone is false. */
export function checkConserved(state) {
  const faults = [];
  for (const { stage, handSize, hand, stones } of state.sides) {
    const cards = [...hand, ...cardsUnder(stones)];
    if (cards.length !== (stage === 'undealt' ? 0 : handSize) || !fitsDeck(cards)) faults.push(cards);
    if (stones.length !== 12) faults.push(stones);
    faults.push(...stones.filter((stone) => !isTrue(stone)));
  }
  const squares = state.sides.flatMap(({ stones }) => stones.flatMap(({ square }) => square ?? []));
  const taken = [...squares, ...state.rules.mountains];
  if (new Set(taken).size !== taken.length) faults.push(taken);
  expect(faults).toEqual([]);
}

function isTrue({ cards, known }) {
  const count = countOf(cards);
  return (
    count <= MOST_CARDS &&
    count === (known.count ?? count) &&
    SUITS.every((suit) => known.possible[suit].includes(cards[suit]))
  );
}
