import { useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { useServer } from '../online/useServer.ts';
import { CopyLink } from '../shell/CopyLink.tsx';

export function ShareButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" icon="link" iconOnly onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && <Share onClose={() => setOpen(false)} />}
    </>
  );
}

function Share({ onClose }: { onClose: () => void }) {
  const server = useServer();
  const known = typeof server === 'string' ? null : server;
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <p>The link carries the whole game, with the players’ names and every card.</p>
      <CopyLink label="Link to this game" link={known ? `${known.base}/${location.hash}` : location.href} />
      {known?.localOnly && (
        <p className="soft">
          Only this computer can open that address. To send the game elsewhere, download its record.
        </p>
      )}
    </Dialog>
  );
}
