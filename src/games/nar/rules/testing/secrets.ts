import { expect } from 'vitest';
import { shuffled } from '../../../../core/rng.ts';
import { PACK } from '../cards.ts';

/** Hands and the deck are hidden, and their sizes are public: deals all but the seat's own hand afresh. */
export function swapSecrets(state, seat, rng) {
  const others = state.players.filter((_, i) => i + 1 !== seat);
  const hidden = shuffled([...state.deck, ...others.flatMap(({ hand }) => hand)], rng);
  const players = state.players.map((player, i) =>
    i + 1 === seat ? player : { ...player, hand: hidden.splice(0, player.hand.length).sort() },
  );
  return { ...state, players, deck: hidden.sort() };
}

export function checkConserved(state) {
  const cards = [
    ...state.deck,
    ...state.refuse,
    ...state.players.flatMap(({ hand, field }) => [...hand, ...field.flatMap((stack) => stack.cards)]),
    ...state.tasks.flatMap((task) => task.cards ?? task.turnedUp ?? []),
  ];
  expect(`${cards.sort()} with ${state.deckSize}`).toBe(`${PACK} with ${state.deck.length}`);
}

/** Now and then a newcomer joins, or a seat resigns while three or more are left. */
export function meddle({ state }, rng) {
  if (state.players.length < 4 && rng.int(120) === 0) return `${state.players.length + 1} join`;
  const present = state.players.flatMap(({ status }, i) => (status === 'out' ? [] : [i + 1]));
  return present.length > 2 && rng.int(200) === 0 ? `${present[rng.int(present.length)]} resign` : null;
}
