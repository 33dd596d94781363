import { appendFileSync } from 'node:fs';
import { Command } from 'commander';
import { playerFor, readEntrant } from '../../src/arena/entrants.ts';
import type { GameOptions, PlayedGame } from '../../src/arena/game.ts';
import { type MatchOptions, roundedToSets, runMatch, startFor, USUAL_GAMES } from '../../src/arena/match.ts';
import { distinctNames, type Player } from '../../src/arena/player.ts';
import { interruptibly, Progress } from '../../src/arena/progress.ts';
import { playScheduled, resultOfGame, type ScheduledGame } from '../../src/arena/schedule.ts';
import { describeForfeits, summaryText } from '../../src/arena/summary-text.ts';
import type { GameEntry } from '../../src/catalogue/games.ts';
import { checkedHeaders, headerOption, sprtOption, wholeNumber } from '../../src/cli/options.ts';
import type { Headers } from '../../src/core/headers.ts';
import { brief, rounded } from '../measure.ts';
import { earlierPlayer } from './earlier-build.ts';

export interface Flags extends Pick<MatchOptions, 'games' | 'seed' | 'sprt'> {
  readonly header?: Headers;
  readonly records?: string;
}

/** What a benchmark may add to a match. */
export interface Extras extends Pick<GameOptions, 'watch'> {
  /** Gives the player of this name, if the benchmark has its own. */
  playerNamed?(text: string): Player | undefined;
  onFinished?(game: PlayedGame, scheduled: ScheduledGame): void;
}

export function matchCommand(name: string): Command {
  return new Command(`npm run bench -- ${name}`)
    .option('-n, --games <n>', 'how many games to play', wholeNumber(1), USUAL_GAMES)
    .option('--seed <n>', 'repeats a match exactly', wholeNumber(0), 1)
    .addOption(headerOption())
    .addOption(sprtOption())
    .option('--records <file>', "add every game's record to this file");
}

/** Plays a match on one core and prints its table. Besides the arena's players there are those of earlier builds. */
export async function playMatch(
  entry: GameEntry,
  texts: readonly string[],
  flags: Flags,
  extras: Extras = {},
) {
  const { games, seed, sprt, records } = flags;
  const start = startFor(entry.game, checkedHeaders(entry.game, flags.header), texts.length, entry.words);
  const bots = new Map([...new Set(texts)].map((text) => [text, earlierPlayer(entry.game, text)]));
  const players = await Promise.all(
    texts.map(
      (text) => bots.get(text) ?? extras.playerNamed?.(text) ?? playerFor(readEntrant(text, entry), entry),
    ),
  );
  const names = distinctNames(players.map(({ name }) => name));
  const progress = new Progress(roundedToSets(games, players.length));

  const summary = await interruptibly((signal) => {
    const play = async (scheduled: ScheduledGame) => {
      const finished = await playScheduled(start, players, scheduled, { signal, watch: extras.watch });
      extras.onFinished?.(finished, scheduled);
      const game = resultOfGame(finished, scheduled, names, records !== undefined);
      if (records) appendFileSync(records, `${game.record}\n`);
      for (const message of describeForfeits(game, names)) progress.say(message);
      progress.advance();
      return game;
    };
    return runMatch({ start, names, ahead: 1, play }, { games, seed, sprt, signal });
  }).finally(() => {
    progress.stop();
    for (const bot of bots.values()) bot?.stop();
  });

  console.log(summaryText(summary));
  return {
    games: summary.games,
    seed,
    ended: summary.ended,
    players: summary.players.map(({ name, score, forfeits, msPerDecision, longestMs }) => ({
      name,
      score: brief(score),
      forfeits,
      msPerDecision: rounded(msPerDecision),
      longestMs: rounded(longestMs),
    })),
  };
}
