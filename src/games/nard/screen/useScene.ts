import { useMemo } from 'react';
import type { BoardProps } from '../../../kit/screen.ts';
import { type Event, menBySeat, type View } from '../rules/index.ts';
import { lyingDice } from './lying.ts';
import { lastTurn } from './replay.ts';
import { allRoutes } from './turn/routes.ts';
import { useForcedPlay, useStage } from './turn/useStage.ts';
import { useReplay } from './useReplay.ts';

export type Scene = ReturnType<typeof useScene>;

/** What the board shows: a moment being replayed, else the turn being staged, else the view itself. */
export function useScene(props: BoardProps<View, Event>) {
  const { view, seat, step, events, active, play } = props;
  const kept = useStage(props);
  const { frame, skip } = useReplay(props, kept.madeHere);
  const stage = active && !frame ? kept.stage : null;
  useForcedPlay(stage, play);

  // A play that has been sent stays on the board while it waits for its answer.
  const shown = kept.stage?.turn.steps.length ? kept.stage : stage;
  const shownTurn = shown?.turn;
  const stagedMen = useMemo(() => shownTurn && menBySeat(shownTurn, seat), [shownTurn, seat]);
  const openTurn = stage?.turn;
  const routes = useMemo(() => (openTurn ? allRoutes(openTurn) : []), [openTurn]);
  return {
    frame,
    skip,
    staging: { ...kept, stage },
    routes,
    men: frame?.men ?? stagedMen ?? view.men,
    throws: frame?.throws ?? lyingDice(view, step, events, shown),
    /** The last turn, for as long as the men stand as it left them. */
    last: frame || shownTurn?.steps.length ? undefined : lastTurn(events),
  };
}
