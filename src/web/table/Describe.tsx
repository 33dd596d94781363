import { useState } from 'react';
import { legalActions } from '../../core/position.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { Screen } from '../../kit/screen.ts';
import { sentencesOf } from './Announcer.tsx';
import type { Sitting } from './sitting.ts';

const RECENT_LINES = 4;

/** The position in words, for anyone who cannot see the board or would rather type. */
export function DescribeButton({ sitting, screen }: { sitting: Sitting; screen: Screen }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="eye" onClick={() => setOpen(true)}>
        In words
      </Button>
      {open && (
        <Dialog title="The position in words" onClose={() => setOpen(false)}>
          {answersFor(sitting, screen).map(({ label, answer }) => (
            <section key={label}>
              <h3>{label}</h3>
              <p>{answer}</p>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}

function answersFor({ entry, open, name }: Sitting, screen: Screen) {
  const recent = sentencesOf(open.events.slice(-4 * RECENT_LINES), entry.words, name).slice(-RECENT_LINES);
  return [
    { label: 'Last moves', answer: recent.join(' ') },
    ...screen.queries(open.view, name),
    { label: 'Actions you can type', answer: legalActions(entry.game, open.view).join('; ') },
  ].filter(({ answer }) => answer !== '');
}
