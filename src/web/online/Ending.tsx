import { useEffect, useRef } from 'react';
import type { Outcome, Seat } from '../../core/game.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { rich } from '../../kit/rich.ts';
import { CALLED_OFF } from '../../protocol/constants.ts';
import { formatList } from '../../text/format.ts';
import { DELETE, POST } from '../api/http.ts';
import { goInstead, href } from '../route.ts';
import { goToOwnReview, goToReview, withPlayers } from '../saves/link.ts';
import { matchGoesOn, ResultNotice } from '../table/ResultNotice.tsx';
import { Countdown } from './clocks.tsx';
import { t } from './messages/table.ts';
import type { OnlineTable } from './useOnlineTable.tsx';

/** What the result alone does not say. */
function sequelTo({ state: { tournament, next, result, absent, noShows }, table }: OnlineTable) {
  const who = (seats: readonly Seat[]) => ({
    count: seats.length,
    names: formatList(seats.map(table.name), 'and'),
  });
  if (result?.reason === CALLED_OFF.reason) {
    if (absent.length > 0) return t('didNotArrive', who(absent));
    return t(tournament ? 'tournamentCalledOff' : 'closedByOperator');
  }
  if (noShows.length > 0) return t('noShows', who(noShows));
  if (!tournament) return undefined;
  if (!next) return t('pairingSettled');
  return result?.winner === null && !matchGoesOn(table) ? t('tieBreak') : undefined;
}

export function Ending({ result, ...online }: OnlineTable & { result: Outcome }) {
  const { next, rematch, seat, tournament, noShows, players } = online.state;
  // A no-show ends a match, whatever its score.
  const table = noShows.length > 0 ? { ...online.table, match: null } : online.table;
  const goesOn = matchGoesOn(table) || tournament !== null;
  const review = () =>
    online.attempt(
      async () =>
        (seat ? goToOwnReview : goToReview)([withPlayers(await online.record(), players)], seat || 1),
      'review',
    );

  // Only a rematch agreed while this page was open leads on by itself, so that old games can be revisited.
  const waiting = useRef(next === null);
  const agreed = !goesOn && rematch.includes(seat);
  useEffect(() => {
    if (next && waiting.current && agreed) goInstead('table', next);
  }, [next, agreed]);

  return (
    <ResultNotice table={table} result={result} sequel={sequelTo(online)}>
      {next && (
        <LinkButton tone="primary" icon="next" href={href('table', next)}>
          {t(goesOn ? 'nextGame' : 'goToRematch')}
        </LinkButton>
      )}
      {!next && !goesOn && seat !== 0 && <Rematch {...online} />}
      {result.reason !== CALLED_OFF.reason && (
        <Button icon="chart" onClick={review}>
          {t('review')}
        </Button>
      )}
    </ResultNotice>
  );
}

function Rematch({ state, table: { name }, send }: OnlineTable) {
  const { rematch, rematchUntil, rematchAwaited, rematchEnded: ended, seat } = state;
  const asked = rematch.includes(seat);
  const open = rematch.length > 0;
  const names = formatList((asked ? rematchAwaited : rematch).map(name), 'and');
  return (
    <>
      <p className="rematch" role="status">
        {open && t(asked ? 'rematchAwaits' : 'rematchAsked', { names })}{' '}
        {rematchUntil !== null && rich(t, 'rematchLapsesIn', { time: <Countdown to={rematchUntil} /> })}
        {ended?.why === 'lapsed' && t('rematchLapsed')}
        {ended?.why === 'declined' &&
          t(ended.seat === seat ? 'youDeclinedRematch' : 'declinedRematch', { name: name(ended.seat) })}
      </p>
      {/* It stays in its place, so that a second tap cannot land on Withdraw. */}
      <Button tone="primary" icon="again" disabled={asked} onClick={() => send('rematch', POST)}>
        {t(open && !asked ? 'acceptRematch' : 'rematch')}
      </Button>
      {open && <Button onClick={() => send('rematch', DELETE)}>{t(asked ? 'withdraw' : 'decline')}</Button>}
    </>
  );
}
