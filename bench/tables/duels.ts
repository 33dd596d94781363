import { Engine, loadCode, loadWeights } from '../../src/games/nard/opponent/engine.ts';
import { opponentWith } from '../../src/games/nard/opponent/opponent.ts';
import { RULE_SETS } from '../../src/games/nard/opponent/rule-sets.ts';
import { longNardy, nard } from '../../src/games/nard/rules/index.ts';
import type { Estimate } from '../../src/lab/statistics.ts';
import { readAsset } from '../../src/library/assets-node.ts';
import { atLevel, duel } from './games.ts';
import { brief, opponentFor } from './measure.ts';
import { startSparring } from './sparring.ts';

/** The noise of the setting that GNU Backgammon calls "beginner". */
const BEGINNER_NOISE = 0.06;

/** Levels 2 to 4, each against the one below. */
export async function ladder({ games = 400, seed = 'ladder' }) {
  const scores: Record<string, Estimate> = {};
  for (const game of [nard, longNardy]) {
    const opponent = await opponentFor(game);
    for (const level of [2, 3, 4]) {
      const players = [atLevel(opponent, level), atLevel(opponent, level - 1)];
      scores[`${game.id} ${level} v ${level - 1}`] = brief(await duel({ game, games, seed }, players));
    }
  }
  return { games, ...scores };
}

/** Levels 1 and 4 against the hand-written player. */
export async function yardstick({ games = 600, seed = 'yardstick' }) {
  const scores: Record<string, Estimate> = {};
  for (const game of [nard, longNardy]) {
    const opponent = await opponentFor(game);
    for (const level of [1, 4]) {
      const players = [atLevel(opponent, level), atLevel(opponent, level, 'handwritten')];
      scores[`${game.id} ${level}`] = brief(await duel({ game, games, seed }, players));
    }
  }
  return { games, ...scores };
}

/** Default Nard's level 4 against a level 4 that values every position as if doublets were played twice. */
export async function ownRules({ games = 6000, seed = 'own rules' }) {
  const twice = RULE_SETS['nard-twice'];
  const engine = new Engine(await loadCode(readAsset), twice, await loadWeights(twice, readAsset));
  const stranger = opponentWith(() => engine);
  const players = [atLevel(await opponentFor(nard), 4), atLevel(stranger, 4)];
  return { games, score: brief(await duel({ game: nard, games, seed }, players)) };
}

/** Level 1 against GNU Backgammon's idea of a beginner, with doublets played twice. */
export async function beginner({ games = 1000, seed = 'beginner' }) {
  const levelOne = atLevel(await opponentFor(nard), 1);
  const sparring = await startSparring(BEGINNER_NOISE);
  const fixture = { game: nard, headers: { Doublets: 'twice' }, games, seed };
  return { games, score: brief(await duel(fixture, [levelOne, sparring.player]).finally(sparring.close)) };
}
