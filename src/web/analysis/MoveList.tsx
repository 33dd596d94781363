import { useCallback, useMemo } from 'react';
import { type Seat, SPECTATOR } from '../../core/game.ts';
import { type Finding, gradeOf } from '../../study/review.ts';
import { Log } from '../table/Log.tsx';
import type { AnalysisStore } from './AnalysisStore.ts';
import type { ReviewedGame } from './game.ts';
import type { ReviewRunner } from './ReviewRunner.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { notesOn } from './Variations.tsx';
import { badgesOf } from './Verdict.tsx';

interface Props {
  readonly store: AnalysisStore;
  readonly game: ReviewedGame;
  readonly runner: ReviewRunner;
  readonly findings: readonly Finding[];
  /** Whose eyes the reader looks through. */
  readonly seat: Seat;
}

/** The whole tree: the main line, with each variation and comment where it belongs. */
export function MoveList({ store, game, runner, findings, seat }: Props) {
  const { node, entering } = store.get();
  const { level } = runner.get();
  const { entry, end, nodes } = game;
  const { step } = node;
  const events = game.log.of(end, entry.game.secrets ? seat : SPECTATOR);
  const badges = useMemo(() => badgesOf(findings), [findings]);
  const notes = notesOn({ game, tree: store.tree, current: node, seat, onNode: store.goTo });

  // What is to be corrected is seen from just before it. So is a slip, by the one who made it.
  const onSelect = useCallback(
    (step: number) => {
      const end = store.tree.endOf();
      const slip = runner.findingsOn(end)[step - 1]?.decision;
      if (store.get().entering) store.goTo(end.at(step - 1));
      else if (slip && gradeOf(slip)) store.look({ node: end.at(step - 1), seat: slip.seat });
      else store.goTo(end.at(step));
    },
    [store, runner],
  );
  const decision = findings[step]?.decision;
  const pointsAhead = entering ? node !== end : decision && gradeOf(decision);
  // In a variation no step of the main line is selected, but the list must still scroll as the reader moves.
  const selected = nodes[step] === node ? step + (pointsAhead ? 1 : 0) : -step;

  const list = { selected, onSelect, badges, notes };
  return entry.game.throws ? (
    <ScoreSheet game={game} {...list} />
  ) : (
    <Log {...game} key={level} events={events} {...list} />
  );
}
