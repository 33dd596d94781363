import { useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Problem } from '../../kit/fields.tsx';
import { rich } from '../../kit/rich.ts';
import type { Key, KeyGrant, Me } from '../../protocol/club.ts';
import { formatDateAndTime } from '../../text/format.ts';
import { ensurePlayer, fetchAsPlayer, recheckKey, updateMe } from '../api/account.ts';
import { DELETE } from '../api/http.ts';
import { isLink, keyName, linkLabel } from '../api/keys.ts';
import { useAttempt } from '../browser/useAttempt.ts';
import { ConfirmButton } from '../online/ConfirmButton.tsx';
import { SharedLink } from '../online/Invitation.tsx';
import { href } from '../route.ts';
import { Section } from './ClubPage.tsx';
import { t } from './messages.ts';

/** Another device may have made a link since this page was drawn. */
async function freshKeys(): Promise<readonly Key[]> {
  return (await fetchAsPlayer<Me>('me')).keys;
}

async function revoke(key: Key, withLinks: boolean): Promise<void> {
  const links = withLinks ? (await freshKeys()).filter(isLink) : [];
  for (const { id } of [...links, key]) await updateMe(`keys/${id}`, DELETE);
}

/** A player's keys: one for each device, and one for each link that they have made. */
export function Devices({ keys }: { keys: readonly Key[] }) {
  const [link, setLink] = useState<string | null>(null);
  const { attempt, busy, problem } = useAttempt();

  async function makeLink() {
    const label = linkLabel(await freshKeys());
    const { token } = await fetchAsPlayer<KeyGrant>('me/keys', { body: { label } });
    setLink(href('key', token, (await ensurePlayer()).secret));
    await recheckKey();
  }

  function row(key: Key) {
    const device = <bdi>{keyName(key)}</bdi>;
    // A device may remember a link, so links go with it unless the player says otherwise.
    const withLinks = keys.some(isLink) && !isLink(key);
    const yes = {
      label: t('revokeYes'),
      danger: true,
      onChoose: () => attempt(() => revoke(key, withLinks), key),
    };
    const keep = {
      ...yes,
      label: t('revokeKeepLinks'),
      onChoose: () => attempt(() => revoke(key, false), key),
    };
    return (
      <li key={key.id}>
        <span className="row-link">
          <span>
            {key.current ? rich(t, 'thisDevice', { device }) : device}{' '}
            <small>{t('keyMade', { date: formatDateAndTime(key.createdAt) })}</small>
          </span>
        </span>
        {!key.current && (
          <ConfirmButton
            tone="quiet"
            label={t('revoke')}
            question={t('revokeQuestion', { device: keyName(key) })}
            cost={t(withLinks ? 'revokeWithLinksCost' : isLink(key) ? 'revokeLinkCost' : 'revokeDeviceCost')}
            answers={withLinks ? [yes, keep] : [yes]}
          />
        )}
      </li>
    );
  }

  return (
    <Section title={t('devices')}>
      <Problem>{problem}</Problem>
      <ul className="rows card">{keys.map(row)}</ul>
      <Button icon="link" disabled={busy} onClick={() => attempt(makeLink)}>
        {t('linkDevice')}
      </Button>
      {link && (
        <Dialog title={t('linkTitle')} onClose={() => setLink(null)}>
          <div className="fields">
            <p className="field-about">{t('linkAbout')}</p>
            <SharedLink label={t('privateLink')} to={link} />
          </div>
        </Dialog>
      )}
    </Section>
  );
}
