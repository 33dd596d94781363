import { CLUES, listClues } from '../../src/games/nar/opponent/beliefs.ts';
import { CARDS, holds } from '../../src/games/nar/opponent/compact/cards.ts';
import type { Luck } from '../../src/games/nar/opponent/compact/luck.ts';
import { isChanceNext, perform, performChance } from '../../src/games/nar/opponent/compact/perform.ts';
import { DECK, Phase, PLACES, World } from '../../src/games/nar/opponent/compact/world.ts';
import { type Judge, OnePly } from '../../src/games/nar/opponent/one-ply.ts';
import { deal } from './deal.ts';
import { randomVariant } from './variants.ts';

const RATE = 0.02;
/** Other players do not keep quite what we would, so the clues are believed only this far. */
const TRUST = 0.8;

const clues = new Int32Array(PLACES + 1);

/** Fits the weights of the clues by logistic regression on the hands that self-play leaves after a turn. */
export function fitClues(judge: Judge, games: number, luck: Luck): Float32Array {
  const weights = new Float32Array(CLUES);
  const player = new OnePly(judge);
  const world = new World();
  for (let game = 0; game < games; game++) {
    deal(world, randomVariant(game % 4 === 0 ? 4 : 2, luck), luck);
    while (world.phase !== Phase.over) {
      const { mover } = world;
      if (isChanceNext(world)) performChance(world, luck.card(world));
      else perform(world, player.choose(world));
      if (world.mover !== mover) learnHand(weights, world, mover, RATE * (1 - game / games));
    }
  }
  return weights.map((weight) => weight * TRUST);
}

function learnHand(weights: Float32Array, world: World, seat: number, rate: number): void {
  if (world.sizes[seat] === 0 || world.sizes[DECK] === 0) return;
  const evenOdds = world.sizes[seat] / world.sizes[DECK];
  for (let card = 0; card < CARDS; card++) {
    const isHeld = holds(world.held, seat, card);
    if (!isHeld && !holds(world.held, DECK, card)) continue;
    const count = listClues(world, seat, card, clues);
    let logOdds = 0;
    for (let index = 0; index < count; index++) logOdds += weights[clues[index]];
    const odds = evenOdds * Math.exp(logOdds);
    const error = odds / (1 + odds) - Number(isHeld);
    for (let index = 0; index < count; index++) weights[clues[index]] -= rate * error;
  }
}
