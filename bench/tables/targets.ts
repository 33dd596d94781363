import type { Opponent } from '../../src/core/opponent.ts';
import { seededRng, shuffled } from '../../src/core/rng.ts';
import type { Sides } from '../../src/games/nard/opponent/engine.ts';
import { actionOf, optionsIn } from '../../src/games/nard/opponent/options.ts';
import { nard, type View } from '../../src/games/nard/rules/index.ts';
import { brief, meanOf, processorSeconds, rounded, sum } from '../measure.ts';
import { atLevel, diceOf, duel, sidesOf } from './games.ts';
import { Judge } from './judge.ts';
import { opponentFor } from './measure.ts';
import { startSparring } from './sparring.ts';

const JUDGE_PLIES = 2;
/** One play in this many is kept for judging, so that few come from the same game. */
const KEEP_ONE_IN = 40;
const PLAYS_PER_REPORT = 100;

interface Answer {
  readonly after: Sides;
  readonly seconds: number;
}

async function playGnubg(opponent: Opponent, games: number, seed: string) {
  const sparring = await startSparring();
  const rng = seededRng(seed, 'sample');
  const views: View[] = [];
  const fixture = { game: nard, headers: { Doublets: 'twice' }, games, seed };
  const score = await duel(fixture, [atLevel(opponent, 4), sparring.player], ({ plays }) => {
    for (const { view } of plays) {
      if (rng.int(KEEP_ONE_IN) === 0 && optionsIn(view).length > 1) views.push(view);
    }
  }).finally(sparring.close);
  return { score, unforced: shuffled(views, rng) };
}

function answer(opponent: Opponent, view: View, level: number): Answer {
  const started = processorSeconds();
  const { action } = opponent.choose(view, { level, rng: seededRng(0) });
  const seconds = processorSeconds() - started;
  const after = optionsIn(view).find((turn) => actionOf(turn) === action);
  if (!after) throw new Error(`Level ${level} chose "${action}", which is not legal.`);
  return { after, seconds };
}

/** What each answer gives up against the best of them, one of which is the judge's own. */
async function lossesOf(judge: Judge, answers: readonly Answer[]): Promise<number[]> {
  const keyOf = ({ mine, theirs }: Sides) => `${mine}/${theirs}`;
  const distinct = new Map(answers.map(({ after }) => [keyOf(after), after]));
  const wins = new Map<string, number>();
  for (const [key, after] of distinct) {
    wins.set(key, distinct.size === 1 ? 0 : await judge.winAfter(after, JUDGE_PLIES));
  }
  const best = Math.max(...wins.values());
  return answers.map(({ after }) => best - (wins.get(keyOf(after)) ?? 0));
}

async function judgePlays(opponent: Opponent, views: readonly View[]) {
  const judge = new Judge();
  const rows = [];
  await judge.forget();
  for (const view of views) {
    // The judge's own search is timed first, before judging can warm its cache with this position.
    const answers = [
      await judge.play(sidesOf(view), diceOf(view), JUDGE_PLIES),
      await judge.play(sidesOf(view), diceOf(view), 0),
      ...[4, 5, 6].map((level) => answer(opponent, view, level)),
    ];
    rows.push({ answers, losses: await lossesOf(judge, answers) });
    if (rows.length % PLAYS_PER_REPORT === 0) console.error(`${rows.length}/${views.length} plays judged`);
  }
  judge.close();
  return rows;
}

/** Nard with doublets played twice, which GNU Backgammon plays as a one-point match. */
export async function targets({ games = 4000, plays = 1500, seed = 'bench' }) {
  const opponent = await opponentFor(nard);
  const { score, unforced } = await playGnubg(opponent, games, seed);
  const rows = await judgePlays(opponent, unforced.slice(0, plays));
  const [gnubg2, gnubg0, level4, level5, level6] = [0, 1, 2, 3, 4].map((player) => ({
    loss: meanOf(rows.map(({ losses }) => losses[player])),
    seconds: rows.map(({ answers }) => answers[player].seconds),
  }));
  return {
    loss: level6.loss.value,
    level4Score: rounded(score.value),
    speed: rounded(sum(gnubg2.seconds) / sum(level6.seconds)),
    plays: rows.length,
    games,
    level4Interval: brief(score),
    losses: { level4: level4.loss, level5: level5.loss, level6: level6.loss, gnubg0: gnubg0.loss },
    playsPerSecond: {
      level6: rounded(rows.length / sum(level6.seconds)),
      gnubg2: rounded(rows.length / sum(gnubg2.seconds)),
    },
    slowestMs: rounded(1000 * Math.max(...level6.seconds)),
  };
}
