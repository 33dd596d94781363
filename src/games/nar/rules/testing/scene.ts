import { begin } from '../../../../core/position.ts';
import { must } from '../../../../core/result.ts';
import { after, attempt } from '../../../../core/testing/play.ts';
import { PACK } from '../cards.ts';
import { nar } from '../index.ts';

export const cards = (text = '') => text.split(' ').filter(Boolean);

/** Record lines from `1 draw: 7H, 1 play 7H 1`, where cards after a colon are chance's. */
export function linesOf(text) {
  return text
    .split(', ')
    .filter(Boolean)
    .flatMap((item) => {
      const [line, dealt] = item.split(': ');
      return [line, ...cards(dealt).map((card) => `* card ${card}`)];
    });
}

/**
 * A position in seat 1's turn, after its draw. Each seat is `{ hand: 'AH 2C', field: '7H 8C | | KS', tokens }`.
 * Cards named nowhere are in the deck or, if `deck` is given, at the bottom of the refuse pile.
 */
export function scene(seats, { refuse, deck, turn, headers } = {}) {
  const start = must(begin(nar, { Players: `${seats.length}`, Opening: 'plain', ...headers }));
  const players = seats.map(({ hand, field = '', tokens = 5 }) => ({
    status: 'in',
    tokens,
    hand: cards(hand).sort(),
    field: [0, 1, 2].map((i) => ({ cards: cards(field.split('|')[i]), used: false, ward: null })),
    turns: 1,
  }));
  const named = cards(`${seats.flatMap(({ hand, field }) => [hand, field]).join(' ')} ${refuse} ${deck}`);
  const rest = PACK.filter((card) => !named.includes(card));
  const inDeck = deck === undefined ? rest : cards(deck).sort();
  const hidden = [...inDeck, ...players.flatMap(({ hand }) => hand)].sort();
  const state = {
    ...start.state,
    players,
    deck: inDeck,
    deckSize: inDeck.length,
    refuse: [...(deck === undefined ? [] : rest), ...cards(refuse)],
    turn: { ...start.state.turn, seat: 1, number: 5, draw: 'taken', playsLeft: 1, ...turn },
    memory: [{ cards: hidden, holders: [0, ...seats.map((_, i) => i + 1)] }],
  };
  return { ...start, state };
}

export const played = (position, text) => after(position, ...linesOf(text));

/** The refusal of the last of these actions. */
export function refusalOf(position, text) {
  const lines = linesOf(text);
  return attempt(after(position, ...lines.slice(0, -1)), lines.at(-1)).refusal;
}
