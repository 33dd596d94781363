import { expect, test } from 'vitest';
import { seededRng } from '../../../core/rng.ts';
import { nar } from '../rules/index.ts';
import { CLUES, Dealer, listClues } from './beliefs.ts';
import { cardNamed, holds } from './compact/cards.ts';
import { worldOf } from './compact/convert.ts';
import { Luck } from './compact/luck.ts';
import { puzzle } from './testing/puzzle.ts';

const DEALS = 4000;
const state = puzzle({ hand: '4C 5C' }, { hand: '7D 8D 9D TD', field: ['AH'] });

/** How often each of these cards is dealt to seat 2. */
function shares(view, weights, cards) {
  const dealer = new Dealer(weights);
  const luck = new Luck();
  const counts = cards.map(() => 0);
  dealer.begin(view, worldOf(nar.imagine(view, seededRng('deal'))), luck);
  for (let deal = 0; deal < DEALS; deal++) {
    dealer.redeal(luck);
    for (const [index, card] of cards.entries())
      counts[index] += holds(dealer.world.held, 1, cardNamed(card));
  }
  return counts.map((count) => count / DEALS);
}

test('with no clues, every unseen card is as likely as another, and a seen one is never dealt', () => {
  const [held, notHeld, own] = shares(nar.view(state, 1), new Float32Array(CLUES), ['7D', 'KS', '4C']);
  expect(Math.abs(held - 4 / 49)).toBeLessThan(0.02);
  expect(Math.abs(notHeld - 4 / 49)).toBeLessThan(0.02);
  expect(own).toBe(0);
});

test('cards that are remembered stay where they were', () => {
  const [reshuffled, ...rest] = state.deck;
  const memory = [
    { cards: ['7D'], holders: [2] },
    { cards: [reshuffled], holders: [0] },
    { cards: [...rest, '8D', '9D', 'TD', '4C', '5C'], holders: [0, 1, 2] },
  ];
  expect(shares(nar.view({ ...state, memory }, 1), new Float32Array(CLUES), ['7D', reshuffled])).toEqual([
    1, 0,
  ]);
});

test('a clue multiplies the odds that a player holds a card', () => {
  const clues = new Int32Array(4);
  listClues(worldOf(state), 1, cardNamed('KS'), clues);
  const weights = new Float32Array(CLUES);
  weights[clues[0]] = Math.log(1 / 4);
  const [spoiler, amplifier] = shares(nar.view(state, 1), weights, ['KS', 'KC']);
  expect(spoiler / amplifier).toBeGreaterThan(1 / 6);
  expect(spoiler / amplifier).toBeLessThan(1 / 2);
});
