import { readAsset as platformReadAsset } from '#assets';
import { entryOf } from '../catalogue/games.ts';
import { styleProblem } from '../catalogue/names.ts';
import { loadOpponent } from '../catalogue/opponents.ts';
import { decide, thinkingAbout, USUAL_LEVEL } from '../core/computer.ts';
import type { ReadAsset, Verdict } from '../core/opponent.ts';
import { computerPlayer, type Player } from '../lab/player.ts';
import type { Rules } from './rules.ts';

export interface ComputerOptions {
  /** From 1 to 6; 4 if left out. */
  readonly level?: number;
  /** One of the game's styles or yardsticks. */
  readonly style?: string;
  /** Fetches the opponent's weights, for a bundler that does not follow `new URL(…, import.meta.url)`. */
  readonly readAsset?: ReadAsset;
}

/** One of Narhall's opponents. The same view and seed always give the same answer. */
export interface Computer<View = unknown> extends Player<View> {
  /** What it would play. The view's seat must be one that may act. */
  think(view: View, seed?: number | string): Verdict;
  /** The actions worth a look, best first. */
  weigh(view: View, seed?: number | string): Verdict[];
}

export async function loadComputer<View>(
  game: Rules<View>,
  options: ComputerOptions = {},
): Promise<Computer<View>> {
  const { level = USUAL_LEVEL, style, readAsset = platformReadAsset } = options;
  checkSetting(game, level, style);
  const opponent = await loadOpponent(game.id, readAsset);
  const withChoice = (view: View) => {
    if (game.actions(view).length === 0) throw new Error("This view's seat may not act now.");
    return view;
  };
  return {
    ...computerPlayer(opponent, level, style),
    think: (view, seed = 0) => decide(opponent, withChoice(view), { level, style, seed }),
    weigh: (view, seed = 0) => opponent.weigh(withChoice(view), thinkingAbout(view, { level, style, seed })),
  };
}

function checkSetting(game: Rules, level: number, style: string | undefined): void {
  const entry = entryOf(game);
  const { words, repertoire } = entry;
  if (!Number.isInteger(level) || level < 1 || level > repertoire.levels) {
    throw new RangeError(`The levels of ${words.title} run from 1 to ${repertoire.levels}, not ${level}.`);
  }
  const problem = styleProblem(entry, style);
  if (problem) throw new RangeError(problem);
}
