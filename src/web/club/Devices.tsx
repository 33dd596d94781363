import { useState } from 'react';
import type { Key, KeyGrant } from '../../core/club.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Problem } from '../../kit/fields.tsx';
import { membership } from '../online/membership.ts';
import { SharedLink } from '../online/SharedLink.tsx';
import { href } from '../route.ts';
import { Confirm } from '../shell/Confirm.tsx';
import { dateAndTime } from '../shell/dates.ts';
import { useAttempt } from '../shell/useAttempt.ts';
import { Section } from './ClubPage.tsx';

/** A player's keys: the first browser's, and one for each link that they have made. */
export function Devices({ keys }: { keys: readonly Key[] }) {
  const [link, setLink] = useState<string | null>(null);
  const [doomed, setDoomed] = useState<Key | null>(null);
  const { attempt, busy, problem } = useAttempt();

  async function makeLink() {
    const { token } = await membership.ask<KeyGrant>('me/keys', { body: { label: 'A link' } });
    setLink(href('key', token, (await membership.join()).secret));
    await membership.check();
  }
  const revoke = ({ id }: Key) => attempt(() => membership.change(`keys/${id}`, { method: 'DELETE' }));

  return (
    <Section title="My devices">
      <Problem>{problem}</Problem>
      <ul className="rows card">
        {keys.map((key) => (
          <li key={key.id}>
            <span className="row-link">
              <span>
                <bdi>{key.current ? 'This browser' : (key.label ?? 'The browser that you began in')}</bdi>{' '}
                <small>Key made {dateAndTime(key.createdAt)}</small>
              </span>
            </span>
            {!key.current && (
              <Button tone="quiet" onClick={() => setDoomed(key)}>
                Revoke
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Button icon="link" disabled={busy} onClick={() => attempt(makeLink)}>
        Link another device
      </Button>
      {link && (
        <Dialog title="Open this on your other device" onClose={() => setLink(null)}>
          <div className="fields">
            <p className="field-about">
              Keep it private: whoever opens it plays as you, until you revoke it. It is shown only now.
            </p>
            <SharedLink label="Your private link" to={link} />
          </div>
        </Dialog>
      )}
      {doomed && (
        <Confirm
          title="Revoke this key?"
          answers={[{ label: 'Yes, revoke', danger: true, onChoose: () => revoke(doomed) }]}
          onClose={() => setDoomed(null)}
        >
          Any device that uses it stops being you, at once.
        </Confirm>
      )}
    </Section>
  );
}
