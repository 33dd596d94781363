import { explainRefusal } from '../core/explain.ts';
import type { Headers } from '../core/headers.ts';
import type { Refusal } from '../core/result.ts';
import { type Fixture, playFixture, resultOfBout } from '../lab/fixture.ts';
import { type MatchOptions, runMatch, type Summary, USUAL_GAMES } from '../lab/match.ts';
import { distinctNames, type Player } from '../lab/player.ts';
import { startFor } from '../lab/start.ts';
import { type Rules, wordsOf } from './rules.ts';

export interface ArenaOptions extends Partial<MatchOptions> {
  readonly headers?: Headers;
}

/** Plays a match of any game in this thread, in mirrored sets, as `narhall arena` does. */
export async function arena<View>(
  game: Rules<View>,
  players: readonly Player<NoInfer<View>>[],
  { headers = {}, games = USUAL_GAMES, seed = 0, ...options }: ArenaOptions = {},
): Promise<Summary> {
  const words = wordsOf(game);
  const start = startFor(game, headers, players.length, words);
  const names = distinctNames(players.map(({ name }) => name));
  const explain = (refusal: Refusal) => explainRefusal(refusal, words);
  const play = async (fixture: Fixture) => {
    const bout = await playFixture(start, players, fixture, { signal: options.signal, explain });
    return resultOfBout(bout, fixture, names, options.onGame !== undefined);
  };
  return runMatch({ start, names, ahead: 1, play }, { ...options, games, seed });
}
