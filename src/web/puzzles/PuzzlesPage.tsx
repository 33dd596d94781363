import { Suspense } from 'react';
import { useStored } from '../../kit/storage.ts';
import { themeName } from '../../study/messages.ts';
import { puzzleOfTheDay } from '../../study/puzzle.ts';
import { GameChoice, useChosenGame } from '../page/GameChoice.tsx';
import { Loading } from '../page/Page.tsx';
import { href } from '../route.ts';
import { StudySubpage } from '../study/StudySubpage.tsx';
import { Way } from '../study/Way.tsx';
import { t } from './messages.ts';
import { PuzzleRating } from './PuzzleRating.tsx';
import { nextPuzzle, standingIn } from './standing.ts';
import { usePuzzles } from './usePuzzles.ts';

export default function PuzzlesPage({ game: wanted }: { game?: string }) {
  const entry = useChosenGame(wanted);
  const { id } = entry.game;
  return (
    <StudySubpage game={id} title={t('heading')}>
      <div className="fields text-cards">
        <GameChoice page="puzzles" chosen={entry} />
        <Suspense fallback={<Loading />}>
          <Puzzles game={id} />
        </Suspense>
      </div>
    </StudySubpage>
  );
}

function Puzzles({ game }: { game: string }) {
  const puzzles = usePuzzles(game);
  const standing = useStored(standingIn(game));
  const { solved } = standing;
  const [daily, next] = [puzzleOfTheDay(puzzles, Date.now()), nextPuzzle(puzzles, standing)];
  const themes = [...new Set(puzzles.map(({ theme }) => theme))]
    .map((theme) => ({ theme, own: puzzles.filter((puzzle) => puzzle.theme === theme) }))
    .sort((one, other) => other.own.length - one.own.length);
  return (
    <>
      <ul className="rows card study-ways">
        <Way to={href('puzzles', game, daily.id)} icon="flag" title={t('ofTheDay')} about={t('aboutTheDay')}>
          {daily.id in solved && <span className="pill">{t(solved[daily.id] ? 'solved' : 'missed')}</span>}
        </Way>
        <Way
          to={href('puzzles', game, (next ?? puzzles[0]).id)}
          icon="play"
          title={t('next')}
          about={t(next ? 'aboutNext' : 'allSolved')}
        />
      </ul>
      <PuzzleRating game={game} />
      <h2>{t('themes')}</h2>
      <ul className="rows card">
        {themes.map(({ theme, own }) => (
          <Way
            key={theme}
            to={href('puzzles', game, (nextPuzzle(own, standing) ?? own[0]).id, 'theme')}
            title={themeName(theme)}
            about={t('solvedOf', { solved: own.filter(({ id }) => solved[id]).length, count: own.length })}
          />
        ))}
      </ul>
    </>
  );
}
