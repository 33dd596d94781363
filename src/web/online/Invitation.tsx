import { MINUTE } from '../../core/clock.ts';
import { invitation, type TableState } from '../../core/protocol.ts';
import { CopyLink } from '../shell/CopyLink.tsx';
import { QrCode } from '../shell/QrCode.tsx';
import { useServer } from './useServer.ts';

/** The link to a table. It carries no token, so it can be shown to anyone. */
export function Invitation({ table }: { table: TableState }) {
  const server = useServer();
  if (server === 'asking') return null;
  const known = server === 'unavailable' ? null : server;
  const link = invitation(known?.base ?? location.href.replace(/\/?#.*/, ''), table.id);
  return (
    <>
      <QrCode text={link} />
      <CopyLink label="Link to this table" link={link} />
      {known?.localOnly && (
        <p className="problem">
          Only this computer can open that link. To let other devices in, start Narhall with{' '}
          <code>--host 0.0.0.0</code>, as in <code>npm start -- --host 0.0.0.0</code>.
        </p>
      )}
      {known && !table.control && (
        <p className="soft">
          <small>
            There is no clock. A game left waiting for {Math.round(known.claimAfter / MINUTE)} minutes can be
            claimed.
          </small>
        </p>
      )}
    </>
  );
}
