import { useState } from 'react';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Problem } from '../../kit/fields.tsx';
import type { Me } from '../../protocol/club.ts';
import { t as refusals } from '../../protocol/messages.ts';
import { setMuted, updateMe, useKey, useMe } from '../api/account.ts';
import { POST } from '../api/http.ts';
import { areKeysStored, heldKeys } from '../api/keys.ts';
import { useAttempt } from '../browser/useAttempt.ts';
import { ConfirmButton } from '../online/ConfirmButton.tsx';
import { nameOf } from '../online/labels.ts';
import { RenameButton } from '../online/NameForm.tsx';
import RecoveryOffer from '../online/RecoveryOffer.tsx';
import { namePreference } from '../players/players.ts';
import { href } from '../route.ts';
import { ClubPage, Section } from './ClubPage.tsx';
import { Devices } from './Devices.tsx';
import { t } from './messages.ts';
import { Notifications } from './Notifications.tsx';

export function AccountPage() {
  const [key, me] = [useKey(), useMe()];
  const actions = (
    <div className="button-row">
      <RenameButton tone={key?.name ? 'plain' : 'primary'}>
        {t(key?.name ? 'changeName' : 'chooseName')}
      </RenameButton>
      {key && (
        <LinkButton icon="chart" href={href('player', key.player)}>
          {t('myPage')}
        </LinkButton>
      )}
    </div>
  );
  return (
    <ClubPage tab="me" title={key && nameOf(key)} actions={actions}>
      <p className="soft">{t(key ? 'keyAbout' : 'visitorAbout')}</p>
      <Problem>{!areKeysStored() && t('keyNotStored')}</Problem>
      <Problem>{(me?.banned || me?.silenced) && refusals(me.banned ? 'banned' : 'silenced')}</Problem>
      {me?.lookalike && <p>{t('ownLookalike')}</p>}
      <RecoveryOffer always />
      {me && (
        <div className="club-columns">
          <Devices keys={me.keys} />
          <Privacy me={me} />
          <Notifications />
          <OtherPlayers me={me} />
        </div>
      )}
    </ClubPage>
  );
}

function Privacy({ me }: { me: Me }) {
  const [erased, setErased] = useState(false);
  const { attempt, problem } = useAttempt();
  async function erase() {
    await updateMe('erasure', POST);
    namePreference.set('');
    setErased(true);
  }
  return (
    <Section title={t('privacy')}>
      <Problem>{problem}</Problem>
      {me.muted.length === 0 ? (
        <p className="club-empty">{t('nobodyMuted')}</p>
      ) : (
        <ul className="rows card" aria-label={t('muted')}>
          {me.muted.map((muted) => (
            <li key={muted.player}>
              <bdi className="row-link">{nameOf(muted)}</bdi>
              <Button tone="quiet" onClick={() => attempt(() => setMuted(muted.player, false), muted.player)}>
                {t('unmute')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className="button-row">
        <ConfirmButton
          tone="danger"
          icon="trash"
          label={t('erase')}
          question={t('eraseQuestion')}
          cost={t('eraseCost')}
          answers={[{ label: t('eraseYes'), danger: true, onChoose: () => attempt(erase) }]}
        />
        <span role="status">{erased && t('erased')}</span>
      </div>
    </Section>
  );
}

/** Who else this browser has been, so that opening someone's link loses nobody. */
function OtherPlayers({ me }: { me: Me }) {
  const others = heldKeys.get().filter(({ player, refusal }) => player !== me.player && !refusal);
  if (others.length === 0) return null;
  return (
    <Section title={t('otherPlayers')}>
      <ul className="rows card">
        {others.map((other) => (
          <li key={other.player}>
            <a className="row-link" href={href('key', other.token, other.secret)}>
              <strong dir="auto">{nameOf(other)}</strong>
              <span className="pill">{t('switchPlayer')}</span>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
