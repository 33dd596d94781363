import { messageOf } from '../../core/errors.ts';
import { LIMITS } from '../../core/protocol.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { LineForm } from '../table/LineForm.tsx';
import { membership } from './membership.ts';

export function NameDialog({ onClose }: { onClose: () => void }) {
  const rename = (name: string) =>
    membership.rename(name).then(() => {
      onClose();
      return null;
    }, messageOf);
  return (
    <Dialog title="Your name" onClose={onClose}>
      <div className="fields">
        <LineForm label="Your name" submitLabel="Save" maxLength={LIMITS.name} onSubmit={rename} />
        <p className="field-about">Others see it at all your tables, past ones too.</p>
      </div>
    </Dialog>
  );
}
