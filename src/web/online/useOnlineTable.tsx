import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { readMatch } from '../../core/match.ts';
import type { TableSummary } from '../../protocol/club.ts';
import type { EarlierView, TableState } from '../../protocol/tables.ts';
import { explainFailure, fetchJson, fetchText, type RequestOptions, tablePath } from '../api/http.ts';
import { useStore } from '../browser/Store.ts';
import { useAttempt } from '../browser/useAttempt.ts';
import { useEntry } from '../page/useScreen.ts';
import { useNaming } from '../table/players.ts';
import type { Table } from '../table/table.ts';
import { ClockFace } from './clocks.tsx';
import { seatRating } from './labels.ts';
import type { RemoteTable } from './RemoteTable.ts';

/** What each part of an online table's page is given: the wire's `state`, the shared `table`, and requests. */
export type OnlineTable = ReturnType<typeof useOnlineTable>;

export function useOnlineTable(remote: RemoteTable, state: TableState) {
  const { connection, sending, delay } = useStore(remote);
  const { attempt, problem, dismiss } = useAttempt();
  const { id, seat, step, view, events = [], players, clock, awaited, started, result } = state;
  const entry = useEntry(state.headers.Game);
  const match = readMatch(state.headers, players.length);
  // Ratings change with the start, which fills the seats, and with the result.
  const { data: summary } = useQuery({
    queryKey: ['ratings', id, started, result !== null],
    queryFn: () => fetchJson<TableSummary>(tablePath(id, 'summary')),
    enabled: state.rated,
    placeholderData: keepPreviousData,
  });

  const play = (action: string) => remote.play(action).then((why) => why && explainFailure(why, entry.words));
  const table: Table = {
    id: `table/${id}`,
    entry,
    match: match.ok ? match.value : null,
    players,
    name: useNaming(players, entry.words),
    own: seat === 0 ? null : seat,
    awaited,
    result,
    seat,
    step,
    view,
    events,
    pending: sending && (connection !== 'live' || delay !== null),
    play,
    resignation: state.resignation,
    playAs: started ? (_seat, action) => play(action) : undefined,
    viewAt: async (earlier) => (await remote.fetch<EarlierView>(`steps/${earlier}`)).view,
    ratingOf: (of) => summary?.players[of - 1] && seatRating(summary.players[of - 1]),
    clockOf: (of) =>
      clock &&
      players[of - 1].kind === 'person' && <ClockFace clock={clock} seat={of} live={connection === 'live'} />,
  };
  return {
    remote,
    state,
    table,
    attempt,
    problem,
    dismiss,
    record: () => fetchText(tablePath(id, 'record')),
    send: (path: string, options: RequestOptions) =>
      attempt(() => remote.fetch(path, options), path, options),
    play: (action: string) =>
      attempt(() => play(action).then((why) => why && Promise.reject(new Error(why))), action),
  };
}
