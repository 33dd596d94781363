import { longNardy, nard } from '../../src/games/nard/rules/index.ts';
import { Progress } from '../../src/lab/progress.ts';
import { atLevel, type Fixture, playGame } from './games.ts';
import { opponentFor, rounded } from './measure.ts';

const TENTHS = 10;

/** Level 4 plays itself, and each win chance that it states is set against how the game ended. */
async function calibrate(fixture: Fixture) {
  const player = atLevel(await opponentFor(fixture.game), 4);
  const tenths = Array.from({ length: TENTHS }, () => ({ plays: 0, stated: 0, won: 0 }));
  const progress = new Progress(fixture.games);
  let marses = 0;
  for (let number = 0; number < fixture.games; number++) {
    const { plays, result } = await playGame(fixture, number, [player, player]);
    for (const { view, win = 0 } of plays) {
      const tenth = tenths[Math.min(Math.floor(win * TENTHS), TENTHS - 1)];
      tenth.plays++;
      tenth.stated += win;
      tenth.won += Number(result.winner === view.seat);
    }
    marses += Number(result.points === 2);
    progress.advance();
  }
  progress.stop();
  const gaps = tenths.map(({ plays, stated, won }) => rounded((100 * (won - stated)) / plays, 2));
  return { worstGap: Math.max(...gaps.map(Math.abs)), gaps, marsRate: rounded(marses / fixture.games) };
}

/** Gaps are in points: the share of games won, less the chance stated, in each tenth of the range. */
export async function calibration({ games = 3000, seed = 'calibration' }) {
  return {
    games,
    nard: await calibrate({ game: nard, games, seed }),
    'long-nardy': await calibrate({ game: longNardy, games, seed }),
  };
}
