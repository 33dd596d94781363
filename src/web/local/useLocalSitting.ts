import { useCallback, useMemo, useState } from 'react';
import { entryOf } from '../../catalogue/games.ts';
import { SPECTATOR } from '../../core/game.ts';
import { latest, undoStep } from '../../core/history.ts';
import { resultOf, seatsToAct, viewOf } from '../../core/position.ts';
import { useStore } from '../shell/Store.ts';
import { useScreen } from '../shell/useScreen.ts';
import { useNaming } from '../table/players.ts';
import { SeenLog } from '../table/SeenLog.ts';
import type { Sitting } from '../table/sitting.ts';
import type { LocalTable } from './LocalTable.ts';
import { useViewer } from './useViewer.ts';

/** Narrows a local table, which knows everything, to what the screen may show. */
export function useLocalSitting(table: LocalTable) {
  const { seating, history } = useStore(table);
  const position = latest(history);
  const { game } = position;
  const entry = entryOf(game);
  const people = seating.players.map((_, index) => index + 1).filter(table.isPerson);
  const viewer = useViewer(position, people, useScreen(game.id));
  const { seat, covered } = viewer;
  // Without secrets every seat's log is the same, and keeping to one spares a redraw at each turn.
  const openSeat = covered || !game.secrets ? SPECTATOR : seat;

  const [log] = useState(() => new SeenLog(game));
  const view = useMemo(() => viewOf(position, seat), [position, seat]);
  const undo = useCallback(() => table.undo(), [table]);
  const sitting: Sitting = {
    entry,
    match: position.match,
    players: seating.players,
    name: useNaming(seating.players, entry.words),
    own: people.length === 1 ? people[0] : null,
    awaited: seatsToAct(position),
    result: resultOf(position),
    seat,
    step: position.step,
    view,
    events: log.of(history.entries, seat),
    covered,
    open: { view: covered ? viewOf(position, SPECTATOR) : view, events: log.of(history.entries, openSeat) },
    play: async (action) => table.play(seat, action),
    undo: seat !== SPECTATOR && undoStep(history, table.isPerson) !== null ? undo : undefined,
    viewAt: async (step) => {
      // A newcomer had no seat before joining.
      const then = history.positions[step];
      return viewOf(then, seat > game.seats(then.state) ? SPECTATOR : seat);
    },
  };
  return { sitting, viewer, people };
}
