import { Problem } from '../../kit/fields.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { rich } from '../../kit/rich.ts';
import { verbatim } from '../../text/format.ts';
import { fetchAsPlayer } from '../api/account.ts';
import { DELETE, type RequestOptions, tournamentPath } from '../api/http.ts';
import { useAttempt } from '../browser/useAttempt.ts';
import { ConfirmButton } from '../online/ConfirmButton.tsx';
import { dotted, nameOf, termsOf, titleOf } from '../online/labels.ts';
import { GoToGame, useRedirectToTable, useTournament } from '../online/tournament.tsx';
import { Loading, Trouble } from '../page/Page.tsx';
import { Bracket } from './Bracket.tsx';
import { ClubPage } from './ClubPage.tsx';
import { ComingAndGoing } from './ComingAndGoing.tsx';
import { t } from './messages.ts';
import { Rounds } from './Rounds.tsx';
import { SignUp } from './SignUp.tsx';
import { Standings } from './Standings.tsx';
import { formatOf } from './TournamentsPage.tsx';
import './tournament.css';

/** Long enough to see who is next. */
const REDIRECT_AFTER_MS = 2000;

export function TournamentPage({ id }: { id: string }) {
  const { tournament, connection, player, own, progress } = useTournament(id);
  const { attempt, problem } = useAttempt();
  useRedirectToTable(tournament ? progress?.table : null, REDIRECT_AFTER_MS);
  if (connection === 'missing') return <Trouble title={t('noTournament')}>{t('noTournamentAbout')}</Trouble>;
  if (!tournament) return <Loading>{t('findingTournament')}</Loading>;

  const { title, headers, organiser, stage, format } = tournament;
  const drawn = tournament.rounds.length > 0;
  const organising = organiser.player === player;
  const send = (path: string, options: RequestOptions) =>
    attempt(() => fetchAsPlayer(tournamentPath(id, path), options), path, options);
  const props = { tournament, own, organising, send };
  const pill = <span className="pill">{t('stage', { stage })}</span>;
  return (
    <ClubPage tab="tournaments" title={verbatim(title)} actions={pill}>
      <p className="soft">
        {dotted(titleOf(headers.Game), formatOf(tournament), termsOf(tournament))} ·{' '}
        {rich(t, organising ? 'organisedByYou' : 'organisedBy', { name: <bdi>{nameOf(organiser)}</bdi> })}
      </p>
      <Problem>{connection === 'lost' ? t('connectionLost') : problem}</Problem>
      <div role="status">
        {progress && (
          <div className="tournament-progress card">
            {stage === 'over' && <Icon name="trophy" />}
            <strong>{progress.text}</strong>
            <GoToGame table={progress.table} />
          </div>
        )}
      </div>
      {stage === 'signing-up' && <SignUp {...props} />}
      {stage === 'cancelled' && <p className="club-empty">{t('wasCalledOff')}</p>}
      {drawn && format === 'knockout' && <Bracket {...props} />}
      <div className="tournament-actions button-row">
        {stage === 'running' && format !== 'knockout' && <ComingAndGoing {...props} />}
        {organising && (stage === 'signing-up' || stage === 'running') && (
          <ConfirmButton
            tone="quiet"
            label={t('callOff')}
            question={t('callOffQuestion')}
            cost={t(stage === 'running' ? 'callOffRunningCost' : 'callOffCost')}
            answers={[{ label: t('callOffYes'), danger: true, onChoose: () => send('', DELETE) }]}
          />
        )}
      </div>
      {drawn && format !== 'knockout' && (
        <>
          <Standings {...props} />
          <Rounds {...props} />
        </>
      )}
    </ClubPage>
  );
}
