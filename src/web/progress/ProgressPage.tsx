import { useMemo } from 'react';
import type { GameSummary } from '../../catalogue/summaries.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { themeName } from '../../study/messages.ts';
import { formatNumber, formatPercent } from '../../text/format.ts';
import { GameChoice, useChosenGame } from '../page/GameChoice.tsx';
import { againstComputer, levelPreference } from '../players/players.ts';
import { PuzzleRating } from '../puzzles/PuzzleRating.tsx';
import { go, href } from '../route.ts';
import { startGame } from '../saves/games.ts';
import { type KeptReview, listReviews, REVIEW_PREFIX } from '../saves/reviews.ts';
import { readableSaves, SAVE_PREFIX } from '../saves/saves.ts';
import { useListing } from '../saves/useListing.ts';
import { StudySubpage } from '../study/StudySubpage.tsx';
import { t } from './messages.ts';
import { RateGraph } from './RateGraph.tsx';
import {
  countScores,
  errorRate,
  GAMES_FOR_THEMES,
  type LevelResult,
  nextLevel,
  RECENT,
  ratePoints,
  resultsIn,
  weakestThemes,
} from './statistics.ts';
import './progress.css';

const MOST_POINTS = 50;
const MOST_THEMES = 5;

export default function ProgressPage({ game: wanted }: { game?: string }) {
  const entry = useChosenGame(wanted);
  const { id } = entry.game;
  const saves = useListing(SAVE_PREFIX, readableSaves);
  const results = useMemo(
    () => resultsIn(saves?.filter(({ summary }) => summary.game === id) ?? []),
    [saves, id],
  );
  const reviews =
    useListing(REVIEW_PREFIX, listReviews)?.filter(({ game, decisions }) => game === id && decisions > 0) ??
    [];
  return (
    <StudySubpage game={id} title={t('heading')}>
      <div className="fields text-cards progress">
        <GameChoice page="progress" chosen={entry} />
        <NextLevel entry={entry} results={results} />
        <ErrorRate entry={entry} reviews={reviews} />
        <Themes reviews={reviews} />
        <Results results={results} />
        <PuzzleRating game={id}>
          <LinkButton icon="hint" href={href('puzzles', id)}>
            {t('puzzles')}
          </LinkButton>
        </PuzzleRating>
      </div>
    </StudySubpage>
  );
}

function NextLevel({ entry, results }: { entry: GameSummary; results: readonly LevelResult[] }) {
  const { game, casual = {}, repertoire } = entry;
  const advice = results.length > 0 ? nextLevel(results, repertoire.levels) : null;
  const level = advice?.level ?? Math.min(levelPreference.get(), repertoire.levels);
  function play() {
    levelPreference.set(level);
    go('game', startGame({ game, headers: casual }, againstComputer(entry, 1, 2)));
  }
  return (
    <section className="card">
      <h2>{t('nextLevel')}</h2>
      <p>{advice ? t(advice.why, advice) : t('noResults')}</p>
      <Button tone="primary" icon="play" onClick={play}>
        {t('playLevel', { level })}
      </Button>
    </section>
  );
}

function ErrorRate({ entry, reviews }: { entry: GameSummary; reviews: readonly KeptReview[] }) {
  // The same two measures as in a review's report.
  const isPr = entry.game.throws !== undefined;
  const format = (rate: number) =>
    isPr ? formatNumber(500 * rate, { maximumFractionDigits: 1 }) : formatPercent(rate / 2, 1);
  const [recent, before] = [reviews.slice(0, RECENT), reviews.slice(RECENT, 2 * RECENT)];
  const now = { rate: format(errorRate(recent)), games: recent.length };
  const points = ratePoints(reviews, MOST_POINTS);
  return (
    <section className="card">
      <h2>{t('errorRate')}</h2>
      {reviews.length === 0 ? (
        <p>{t('noReviews')}</p>
      ) : (
        <>
          <p>
            {t(isPr ? 'recentPr' : 'recentLoss', now)}{' '}
            {before.length > 0 && t('rateBefore', { rate: format(errorRate(before)), games: before.length })}
          </p>
          {points.length > 1 && (
            <RateGraph
              {...{ points, format }}
              label={t('graph', {
                games: reviews.length,
                from: format(points[0].trend),
                to: format(points[points.length - 1].trend),
              })}
            />
          )}
          <p className="field-about">
            {t(isPr ? 'aboutPr' : 'aboutLoss')}{' '}
            {points.length > 1 && t('aboutGraph', { games: reviews.length })}
          </p>
        </>
      )}
    </section>
  );
}

function Themes({ reviews }: { reviews: readonly KeptReview[] }) {
  const themes = weakestThemes(reviews).slice(0, MOST_THEMES);
  if (themes.length === 0) return null;
  return (
    <section className="card">
      <h2>{t('weakestThemes')}</h2>
      <ShareTable
        columns={[t('theme'), t('slips'), t('shareOfLoss')]}
        rows={themes.map(({ theme, slips, share }) => ({ name: themeName(theme), counts: [slips], share }))}
      />
      <p className="field-about">{t('aboutThemes', { games: Math.min(reviews.length, GAMES_FOR_THEMES) })}</p>
      <LinkButton icon="again" href={href('deck')}>
        {t('practise')}
      </LinkButton>
    </section>
  );
}

function Results({ results }: { results: readonly LevelResult[] }) {
  if (results.length === 0) return null;
  const levels = [...new Set(results.map(({ level }) => level))].sort((one, other) => one - other);
  const rows = levels.map((level) => {
    const { won, tied, lost, share } = countScores(results.filter((result) => result.level === level));
    return { name: formatNumber(level), counts: [won, tied, lost], share };
  });
  return (
    <section className="card">
      <h2>{t('results')}</h2>
      <ShareTable columns={[t('level'), t('won'), t('tied'), t('lost'), t('score')]} rows={rows} />
      <p className="field-about">{t('aboutResults')}</p>
    </section>
  );
}

type Row = { name: string; counts: readonly number[]; share: number };

/** Each row ends in a share, as a number and a bar. */
function ShareTable({ columns, rows }: { columns: readonly string[]; rows: readonly Row[] }) {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, counts, share }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {Array.from(counts.entries(), ([index, count]) => (
              <td key={index}>{formatNumber(count)}</td>
            ))}
            <td>
              {formatPercent(share)}
              <span className="progress-bar" style={{ backgroundSize: `${100 * share}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
