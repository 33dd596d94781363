import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';

export interface Answer {
  readonly label: string;
  readonly onChoose: () => void;
  readonly danger?: boolean;
}

interface Props {
  readonly title: string;
  readonly answers: readonly Answer[];
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A question about something that cannot be taken back. */
export function Confirm({ title, answers, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="button-row">
        {answers.map(({ label, onChoose, danger }) => (
          <Button
            key={label}
            data-closes-drawer
            tone={danger ? 'danger' : 'primary'}
            onClick={() => {
              onClose();
              onChoose();
            }}
          >
            {label}
          </Button>
        ))}
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
