import { decide } from '../../../../core/computer.ts';
import { CHANCE } from '../../../../core/game.ts';
import { must } from '../../../../core/result.ts';
import { seededRng } from '../../../../core/rng.ts';
import { PACK } from '../../rules/cards.ts';
import { nar } from '../../rules/index.ts';

const cardsIn = (text = '') => text.split(' ').filter(Boolean);

/**
 * A state in the middle of a game, with seat 1 to go on after its draw. Each player is
 * `{ tokens, hand: 'AC 2D', field: ['AH KC', …] }`, and the other cards are in the deck.
 */
export function puzzle(...seats) {
  const start = must(nar.start({ Players: String(seats.length) }));
  const players = seats.map(({ tokens = 5, hand, field = [] }) => ({
    status: 'in',
    tokens,
    hand: cardsIn(hand).sort(),
    field: [0, 1, 2].map((place) => ({ cards: cardsIn(field[place]), used: false, ward: null })),
    turns: 4,
  }));
  const dealt = players.flatMap(({ hand, field }) => [...hand, ...field.flatMap(({ cards }) => cards)]);
  const deck = PACK.filter((card) => !dealt.includes(card));
  return {
    ...start,
    players,
    deck,
    deckSize: deck.length,
    turn: { ...start.turn, seat: 1, number: 4 * seats.length, draw: 'taken', playsLeft: 1 },
    memory: [{ cards: PACK, holders: [0, ...seats.map((_, i) => i + 1)] }],
  };
}

/** The state once the computer has played the rest of the turn. */
export function playTurn(opponent, start, level) {
  const rng = seededRng('puzzle');
  let state = start;
  while (!state.result && state.turn.number === start.turn.number) {
    const [actor] = nar.waitingOn(state);
    const action =
      actor === CHANCE
        ? nar.sampleChance(state, rng)
        : must(nar.parse(decide(opponent, nar.view(state, actor), { level, seed: 1 }).action.toLowerCase()));
    state = must(nar.play(state, actor, action)).state;
  }
  return state;
}
