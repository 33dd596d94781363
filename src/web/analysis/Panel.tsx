import type { ReactNode } from 'react';
import { STRONGEST_LEVEL } from '../../core/computer.ts';
import { type ActionLine, resultOf } from '../../core/position.ts';
import { Button } from '../../kit/Button.tsx';
import { Deferred } from '../../kit/Deferred.tsx';
import { Choice, Toggle } from '../../kit/fields.tsx';
import type { BoardProps } from '../../kit/screen.ts';
import type { Finding } from '../../study/review.ts';
import { useStore } from '../browser/Store.ts';
import { EditButton } from '../editor/EditButton.tsx';
import { retryPlayers } from '../players/players.ts';
import { go } from '../route.ts';
import { adoptGame } from '../saves/games.ts';
import { DescribeButton } from '../table/Describe.tsx';
import { ActionBox } from '../table/LineForm.tsx';
import type { AnalysisStore } from './AnalysisStore.ts';
import type { ReviewedGame } from './game.ts';
import { MoveList } from './MoveList.tsx';
import { t } from './messages.ts';
import { ResignationButton } from './RealBoard.tsx';
import { ReviewProgress } from './ReviewProgress.tsx';
import type { ReviewRunner } from './ReviewRunner.ts';
import { Tallies } from './Tallies.tsx';
import { TreeButtons } from './TreeButtons.tsx';
import { WinGraph } from './WinGraph.tsx';

interface Props {
  readonly store: AnalysisStore;
  readonly game: ReviewedGame;
  readonly runner: ReviewRunner;
  readonly findings: readonly Finding[];
  readonly shown: Pick<BoardProps, 'view' | 'seat' | 'step' | 'events' | 'name'>;
  readonly counting: ReactNode;
  readonly onType: (action: string) => Promise<string | null>;
  readonly onPlay: (actionLine: ActionLine) => Promise<string | null>;
  readonly onReport: () => void;
  readonly onPractise?: () => void;
}

/** Beside the board, or in the drawer: the game's report, its lines, and what can be done from here. */
export function Panel({
  store,
  game,
  runner,
  findings,
  shown,
  counting,
  onType,
  onPlay,
  onReport,
  onPractise,
}: Props) {
  const { games, index, node, seat, follows, entering } = useStore(store);
  const { level } = useStore(runner);
  const { entry, nodes, players } = game;
  const { position, step } = node;

  // The graph is of the main line, so in a variation it points to where that began.
  let fork = node;
  while (fork.parent && nodes[fork.step] !== fork) fork = fork.parent;
  const seated = players.slice(0, entry.game.seats(position.state));
  const player = entry.game.secrets ? shown.seat : seat;
  const playOn = () => go('game', adoptGame(node, retryPlayers(entry, seated, player)));
  return (
    <>
      <div className="analysis-moves">
        {games.length > 1 && (
          <select
            aria-label={t('gameOfMatch')}
            value={index}
            onChange={({ target }) => store.goToPlace(`${Number(target.value) + 1}.0`)}
          >
            {Array.from(games.keys(), (at) => (
              <option key={at} value={at}>
                {t('gameOf', { number: at + 1, count: games.length })}
              </option>
            ))}
          </select>
        )}
        <Viewpoint store={store} game={game} />
        {/* A reader who follows the turn sees every seat's secrets anyway. */}
        <Deferred flushOn={entry.game.secrets && !follows && shown.seat}>
          <MoveList {...{ store, game, runner, findings }} seat={shown.seat} />
        </Deferred>
        <TreeButtons store={store} />
        <ActionBox {...(entry.game.throws && { placeholder: t('typeTurn') })} onSubmit={onType} step={step} />
        <div className="panel-actions analysis-actions">
          {entering ? (
            <>
              <ResignationButton store={store} game={game} onPlay={onPlay} />
              <Button icon="chart" data-closes-drawer onClick={() => store.setEntering(null)}>
                {t('stopEntering')}
              </Button>
            </>
          ) : (
            <>
              <Button disabled={resultOf(position) !== null || !seated[player - 1]} onClick={playOn}>
                {t('playOn')}
              </Button>
              <EditButton position={position} />
              {entry.game.throws && (
                <Button data-closes-drawer onClick={() => store.setEntering({ waiting: [] })}>
                  {t('enterMore')}
                </Button>
              )}
            </>
          )}
          <DescribeButton {...shown} entry={entry} />
        </div>
      </div>
      {!entering && (
        <div className="game-report">
          {findings.some(({ decision }) => decision) && (
            <div className="card">
              <Deferred flushOn={seat}>
                <WinGraph
                  {...{ game, findings, seat }}
                  step={fork.step}
                  onStep={(at) => store.goTo(nodes[at])}
                />
                <Tallies game={game} findings={findings} />
              </Deferred>
              <div className="report-buttons">
                <Button tone="quiet" data-closes-drawer onClick={onReport}>
                  {t('report')}
                </Button>
                {level < STRONGEST_LEVEL && (
                  <Button tone="quiet" onClick={() => runner.start(STRONGEST_LEVEL)}>
                    {t('lookDeeper')}
                  </Button>
                )}
                {onPractise && (
                  <Button tone="quiet" onClick={onPractise}>
                    {t('practise')}
                  </Button>
                )}
              </div>
            </div>
          )}
          {counting}
          <ReviewProgress runner={runner} games={games} />
        </div>
      )}
    </>
  );
}

/** Whose side the board and the graph take. With secrets, it is also all that the engine knows. */
function Viewpoint({ store, game: { entry, players, name } }: Pick<Props, 'store' | 'game'>) {
  const { seat, follows, allOpen = false } = useStore(store);
  const { secrets } = entry.game;
  const options = players.map((_, index) => ({ value: String(index + 1), label: name(index + 1) }));
  return (
    <div className="review-viewpoint">
      <Choice
        label={t('seenBy')}
        value={secrets && follows ? 'turn' : String(seat)}
        options={secrets ? [...options, { value: 'turn', label: t('whoeverActs') }] : options}
        onChange={(value) => store.look({ seat: Number(value) || seat, follows: value === 'turn' })}
      />
      {secrets && (
        <Toggle checked={allOpen} onChange={(allOpen) => store.look({ allOpen })}>
          {t('allOpen')}
        </Toggle>
      )}
    </div>
  );
}
