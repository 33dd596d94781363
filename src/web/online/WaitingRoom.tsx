import { useQuery } from '@tanstack/react-query';
import { Button, LinkButton } from '../../kit/Button.tsx';
import type { Profile } from '../../protocol/club.ts';
import { fetchAsPlayer, useKey } from '../api/account.ts';
import { DELETE, tablePath } from '../api/http.ts';
import { getQuery } from '../api/queries.ts';
import { goInstead, href } from '../route.ts';
import { Invitation } from './Invitation.tsx';
import { dotted, nameOf, termsOf, titleOf } from './labels.ts';
import { t } from './messages/table.ts';
import { NameForm } from './NameForm.tsx';
import type { OnlineTable } from './useOnlineTable.tsx';
import '../table/cover.css';

/** Lies over the board until every seat is taken. */
export function WaitingRoom(online: OnlineTable) {
  const { state } = online;
  const Contents =
    state.freeSeat === null ? Closed : state.for ? Challenge : state.seat === 0 ? Visitor : Seated;
  return (
    <div className="cover">
      <div className="cover-card card">
        <Contents {...online} />
      </div>
    </div>
  );
}

function Closed({ state: { declined, result } }: OnlineTable) {
  return (
    <>
      <h2>{t(declined ? 'challengeDeclined' : result ? 'tableClosed' : 'deserted')}</h2>
      <p>{t('desertedAbout')}</p>
      <LinkButton href={href('lobby')}>{t('goToLobby')}</LinkButton>
    </>
  );
}

function Seated(online: OnlineTable) {
  return (
    <>
      <h2>{t(online.state.listed ? 'inLobby' : 'sendLink')}</h2>
      <p>{t('startsWhenFull')}</p>
      <Invitation {...online} />
      <Leave {...online} />
    </>
  );
}

function Leave({ remote, state, attempt }: OnlineTable) {
  const leave = () => remote.fetch('seats', DELETE).then(() => goInstead(state.listed ? 'lobby' : ''));
  return (
    <Button tone="quiet" onClick={() => attempt(leave, 'leave')}>
      {t(state.for ? 'withdrawChallenge' : 'leave')}
    </Button>
  );
}

function Terms({ state }: OnlineTable) {
  return (
    <>
      <p className="soft">{dotted(titleOf(state.headers.Game), termsOf(state))}</p>
      {state.rated && <p>{t('ratedSeatAbout')}</p>}
    </>
  );
}

function Visitor(online: OnlineTable) {
  const { remote, state } = online;
  return (
    <>
      <h2>{t(state.rated ? 'ratedSeat' : 'freeSeat')}</h2>
      <Terms {...online} />
      <NameForm submitLabel={t(state.rated ? 'agreeAndSit' : 'sitDown')} onNamed={() => remote.sit(state)} />
    </>
  );
}

function Challenge(online: OnlineTable) {
  const { remote, state, attempt } = online;
  const { data: challenged } = useQuery(getQuery<Profile>(`players/${state.for}`));
  const host = state.players.find((player) => player.kind === 'person');
  if (useKey()?.player !== state.for || !host) {
    const own = state.seat !== 0;
    return (
      <>
        <h2>
          {t(own ? 'youChallenged' : 'othersChallenge', { name: challenged ? nameOf(challenged) : '…' })}
        </h2>
        <p>{t(own ? 'challengeAbout' : 'othersChallengeAbout')}</p>
        {own && <Leave {...online} />}
      </>
    );
  }
  const decline = () =>
    fetchAsPlayer(tablePath(state.id, 'challenge'), DELETE).then(() => goInstead('games'));
  return (
    <>
      <h2>{t('challengesYou', { name: nameOf(host) })}</h2>
      <Terms {...online} />
      <Button tone="primary" onClick={() => attempt(() => remote.sit(state), 'answer')}>
        {t('acceptChallenge')}
      </Button>
      <Button tone="quiet" onClick={() => attempt(decline, 'answer')}>
        {t('decline')}
      </Button>
    </>
  );
}
