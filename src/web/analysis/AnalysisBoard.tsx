import { useEffect, useMemo, useState } from 'react';
import { type Actor, CHANCE, SPECTATOR } from '../../core/game.ts';
import { type ActionLine, isChanceNext, resultOf, seatsToAct, viewOf } from '../../core/position.ts';
import { afterPaint } from '../../kit/afterPaint.ts';
import { Button } from '../../kit/Button.tsx';
import { Problem } from '../../kit/fields.tsx';
import { useFresh } from '../../kit/useFresh.ts';
import { seatInFocus } from '../../study/analysis.ts';
import { gradeOf } from '../../study/review.ts';
import { typedTurn } from '../../study/scoreSheet.ts';
import { explainRefusal } from '../../text/refusals.ts';
import { useStore } from '../browser/Store.ts';
import { useTitle } from '../browser/useTitle.ts';
import { useScreen } from '../page/useScreen.ts';
import { href } from '../route.ts';
import { BoardFrame, Notice } from '../table/BoardFrame.tsx';
import { SeenLog } from '../table/events.ts';
import type { AnalysisStore } from './AnalysisStore.ts';
import { ChanceEntry } from './ChanceEntry.tsx';
import { Choices } from './Choices.tsx';
import { useCounting } from './Counting.tsx';
import { GameEnd } from './GameEnd.tsx';
import { useReviewedGame } from './game.ts';
import { MatchReport } from './MatchReport.tsx';
import { MatchScore } from './MatchScore.tsx';
import { t } from './messages.ts';
import { Panel } from './Panel.tsx';
import { Practice } from './Practice.tsx';
import { RealBoard } from './RealBoard.tsx';
import { ReviewRunner } from './ReviewRunner.ts';
import { Rollout, useRollout } from './Rollout.tsx';
import { ShareButtons } from './Share.tsx';
import { Stepper } from './Stepper.tsx';
import { useAddress } from './useAddress.ts';
import { useAnalysis } from './useAnalysis.ts';
import { Verdict } from './Verdict.tsx';
import './analysis.css';
import './choices.css';
import './moves.css';
import './report.css';

interface Props {
  readonly store: AnalysisStore;
  /** What was wrong with the link or the stored text. */
  readonly problem: string | null;
  readonly address: readonly (string | number)[];
  readonly tail: string;
}

/** The review of the main lines, which waits until it is `wanted`. */
function useReview(store: AnalysisStore, level: number, wanted: boolean) {
  const { games } = useStore(store);
  const ends = useMemo(() => games.map(({ tree }) => tree.endOf()), [games]);
  const [runner] = useState(() => new ReviewRunner(store.id, ends, level));
  useEffect(() => runner.open(), [runner]);
  useEffect(() => afterPaint(() => wanted && runner.review(ends)), [runner, ends, wanted]);
  return { runner, ...useStore(runner) };
}

/** The one board for looking at games: a tree to walk and add to, the engine's choices, and the report. */
export function AnalysisBoard({ store, problem, address, tail }: Props) {
  const {
    games,
    index,
    node,
    seat,
    follows,
    allOpen,
    practised = null,
    entering,
    storageProblem,
  } = useStore(store);
  useEffect(() => store.open(), [store]);
  const { tree, players } = games[index];
  const game = useReviewedGame(tree.endOf(), players);
  const { entry, name } = game;
  const rules = entry.game;
  const { Board } = useScreen(rules.id);
  const heading = t(entering ? 'realBoard' : address[0] === 'review' ? 'review' : 'analysis');
  useTitle(t('title', { page: heading, game: entry.words.title }));
  const [warning, setWarning] = useState(problem);

  const { page, practise, showReport, closeReport, linkTo } = useAddress(store, address, tail);
  const review = useReview(store, entry.repertoire.studyLevel, !entering || page === 'report');
  // biome-ignore lint/correctness/useExhaustiveDependencies: the runner's findings say when there are more
  const findings = useMemo(
    () => (entering ? [] : review.runner.findingsOn(game.end)),
    [entering, game.end, review.runner, review.findings],
  );
  const counting = useCounting(store, review.runner, game);
  const allSlips = useMemo(
    () => findings.flatMap(({ decision }) => (decision && gradeOf(decision) ? decision : [])),
    [findings],
  );
  const slips = allSlips.filter((slip) => slip.seat === seat);

  const { position, step } = node;
  const toAct = seatsToAct(position);
  const wanted = rules.secrets && !follows ? seat : resultOf(position) ? seat : seatInFocus(node);
  // A newcomer watched until they joined.
  const viewer = wanted > rules.seats(position.state) ? SPECTATOR : wanted;
  const view = useMemo(
    () => rules[allOpen ? 'openView' : 'view'](position.state, viewer),
    [rules, position, viewer, allOpen],
  );
  const [seen] = useState(() => new SeenLog());
  const events = seen.of(node, rules.secrets ? viewer : SPECTATOR);
  const [next] = tree.childrenOf(node);
  const live = useAnalysis(node, viewer, next, !entering);
  const rollout = useRollout(store.id, position, viewer);

  const moment = `${store.place} ${viewer}`;
  const [picked, setPicked] = useFresh<string | undefined>(moment, undefined);
  const [hovered, setHovered] = useFresh<string | undefined>(moment, undefined);
  const [refused, setRefused] = useFresh<string | null>(moment, null);
  const actor: Actor = toAct.includes(viewer) ? viewer : (toAct.at(0) ?? CHANCE);
  async function attempt(...actionLines: ActionLine[]) {
    const refusal = store.play(...actionLines);
    return refusal && explainRefusal(refusal, entry.words);
  }
  async function playActionLine(actionLine: ActionLine) {
    const why = await attempt(actionLine);
    if (why) setRefused(why);
    return why;
  }
  const play = (action: string) => void playActionLine({ actor, action });

  if (page === 'practice' && practised !== null && slips[practised]) {
    const practice = { game, slips, level: review.level, backTo: href(...address) };
    return <Practice {...practice} index={practised} onIndex={practise} />;
  }

  const fork = tree.variationOf(node)?.parent;
  const slipHere = fork ? undefined : allSlips.find((slip) => slip.step === step);
  const visited = follows || slips.length === 0 ? allSlips : slips;
  const nextSlip = visited.find((slip) => slip.step > step) ?? visited[0];
  // What another seat could have done better would give its cards away.
  const isOthersSecret = rules.secrets && !allOpen && findings[step]?.decision?.seat !== viewer;
  const shown = { view, seat: viewer, step, events, name };
  const comment = tree.commentOn(node);
  const drawChance = entering ? undefined : () => store.drawChance();

  const analysing = (
    <>
      <div className="review-comment" role="status">
        <Verdict game={game} findings={isOthersSecret ? [] : findings} node={node} events={events} />
        {comment && (
          <blockquote dir="auto" translate="no">
            {comment}
          </blockquote>
        )}
      </div>
      {resultOf(position) && !fork && <GameEnd {...{ store, game, findings }} onReport={showReport} />}
      {isChanceNext(position) && (
        <ChanceEntry
          key={step}
          position={position}
          name={name}
          onEnter={(action) => (rules.throws ? playActionLine : attempt)({ actor, action })}
          onDraw={drawChance}
        />
      )}
      {actor !== CHANCE && actor !== viewer && (
        <Button icon="eye" onClick={() => store.look({ follows: true })}>
          {t('actFor', { name: name(actor) })}
        </Button>
      )}
      {live.analysis && (
        <Choices
          key={moment}
          game={game}
          analysis={rollout.analysis ?? live.analysis}
          view={viewOf(position, viewer)}
          played={next?.entry?.action}
          shown={picked}
          onShow={setPicked}
          onHover={setHovered}
          onPlay={play}
        />
      )}
      {live.analysis && rules.throws && (
        <Rollout
          runner={rollout.runner}
          position={position}
          seat={viewer}
          also={picked ?? next?.entry?.action}
        />
      )}
    </>
  );
  const notices = (
    <>
      {warning && (
        <Notice tone="bad" onDismiss={() => setWarning(null)}>
          {warning}
        </Notice>
      )}
      {storageProblem && <Notice tone="bad">{t('notStored')}</Notice>}
      <div className="analysis-card card">
        <Stepper tree={tree} node={node} onNode={store.goTo}>
          {fork ? (
            <Button onClick={() => store.goTo(fork)}>{t('leaveVariation')}</Button>
          ) : entering ? (
            <Button onClick={showReport}>{t('report')}</Button>
          ) : (
            <Button
              disabled={!nextSlip}
              onClick={() =>
                store.look({ node: game.nodes[nextSlip.step], ...(rules.secrets && { seat: nextSlip.seat }) })
              }
            >
              {t('nextSlip')}
            </Button>
          )}
        </Stepper>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section className="analysis-position" aria-label={t('thisPosition')} tabIndex={0}>
          <Problem>{refused ?? live.problem}</Problem>
          {entering ? (
            <RealBoard
              store={store}
              game={game}
              analysis={live.analysis}
              onPlay={playActionLine}
              onReport={showReport}
            />
          ) : (
            analysing
          )}
        </section>
      </div>
    </>
  );
  const panel = (
    <Panel
      {...{ store, game, findings, shown, counting }}
      runner={review.runner}
      onType={(action) =>
        attempt(...(rules.throws ? typedTurn(position, actor, action) : [{ actor, action }]))
      }
      onPlay={playActionLine}
      onReport={showReport}
      onPractise={slips.length > 0 ? () => practise(0) : undefined}
    />
  );

  return (
    <BoardFrame
      entry={entry}
      heading={heading}
      back={address[0] === 'board' ? { to: href('analysis', rules.id), label: t('kept') } : undefined}
      tools={<ShareButtons store={store} />}
      summary={<MatchScore position={position} name={name} />}
      notices={notices}
      panel={panel}
    >
      <div className="frame-board-inner" data-step={step}>
        <Board
          {...shown}
          key={index}
          side={seat}
          byHand
          active={actor === viewer}
          covered={false}
          play={play}
          throwDice={rules.throws && isChanceNext(position) ? drawChance : undefined}
          suggestion={hovered ?? picked ?? (slipHere?.seat === viewer ? slipHere.best : undefined)}
        />
      </div>
      {page === 'report' && (
        <MatchReport {...{ game, index, games, linkTo }} {...review} onClose={closeReport} />
      )}
    </BoardFrame>
  );
}
