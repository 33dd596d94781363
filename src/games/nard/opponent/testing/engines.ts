import { readFile } from 'node:fs/promises';
import { randomGame } from '../../../../core/testing/play.ts';
import { currentTurn, longNardy, nard } from '../../rules/index.ts';
import { Engine, loadCode, loadWeights } from '../engine.ts';
import { RULE_SETS } from '../rule-sets.ts';

export const NO_MARS = { marsWon: 0, marsLost: 0 };

export const VARIANTS = Object.entries(RULE_SETS).map(([name, ruleSet]) =>
  ruleSet.game === 'nard'
    ? { name, ruleSet, game: nard, headers: { Doublets: ruleSet.doublets, BearOff: ruleSet.bearOff } }
    : { name, ruleSet, game: longNardy, headers: {} },
);

export async function engineFor(ruleSet) {
  return new Engine(await loadCode(readFile), ruleSet, await loadWeights(ruleSet, readFile));
}

/** The mover's view at each turn of a random game. */
export function viewsOfRandomGame(game, headers, seed) {
  return [...randomGame(game, headers, seed)]
    .map(({ position }) => position.state)
    .filter(currentTurn)
    .map((state) => game.view(state, state.mover));
}
