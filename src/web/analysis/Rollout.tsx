import { useEffect, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import type { Position } from '../../core/position.ts';
import { Button } from '../../kit/Button.tsx';
import { Problem } from '../../kit/fields.tsx';
import { useStore } from '../browser/Store.ts';
import { formatError } from './Choices.tsx';
import { t } from './messages.ts';
import { RolloutRunner, rolloutKey } from './RolloutRunner.ts';

/** Each halves the error of the one before. */
const SIZES = [324, 1296, 5184];

/** The runner, and its result for this position if it has one. */
export function useRollout(id: string, position: Position, seat: Seat) {
  const [runner] = useState(() => new RolloutRunner(id));
  useEffect(() => runner.open(), [runner]);
  const { results } = useStore(runner);
  const hasAny = position.game.throws && Object.keys(results).length > 0;
  return { runner, analysis: hasAny ? results[rolloutKey(position, seat)] : undefined };
}

interface Props {
  readonly runner: RolloutRunner;
  readonly position: Position;
  readonly seat: Seat;
  /** A choice to roll out even if it is not among the best. */
  readonly also?: string;
}

/** Starts and stops a rollout. Its values take the place of the look-ahead's among the choices. */
export function Rollout({ runner, position, seat, also }: Props) {
  const { results, running, problem } = useStore(runner);
  const [games, setGames] = useState(SIZES[1]);
  const soFar = running?.done ? results[running.key] : undefined;
  const error = (soFar?.taken ?? soFar?.value)?.error;
  const status =
    running?.key !== rolloutKey(position, seat) ? 'elsewhere' : error === undefined ? 'starting' : 'here';
  return (
    <section className="rollout" aria-label={t('rollout')}>
      <Problem>{problem}</Problem>
      {running ? (
        <label>
          {t('rolloutProgress', {
            status,
            done: running.done,
            games: running.games,
            error: formatError(error ?? 0),
          })}
          <progress max={running.games} value={running.done} />
        </label>
      ) : (
        <select
          aria-label={t('rolloutSize')}
          value={games}
          onChange={({ target }) => setGames(Number(target.value))}
        >
          {SIZES.map((size) => (
            <option key={size} value={size}>
              {t('rolloutGames', { games: size })}
            </option>
          ))}
        </select>
      )}
      {/* One button, so that the focus stays. The second tap of a double tap must not undo the first. */}
      <Button
        onClick={({ detail }) =>
          detail < 2 && (running ? runner.stop() : runner.start(position, seat, games, also))
        }
      >
        {t(running ? 'stop' : 'rollOut')}
      </Button>
    </section>
  );
}
