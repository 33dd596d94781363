import { useEffect, useState } from 'react';
import type { Seat } from '../../core/game.ts';
import { readRecords } from '../../core/record/read.ts';
import { type Opened, openRecord } from '../setup/opening.ts';
import { Loading, Trouble } from '../shell/Page.tsx';
import { Notice } from '../table/BoardFrame.tsx';
import { unpack } from './link.ts';
import { Review } from './Review.tsx';

async function openLink(packed: string): Promise<Opened> {
  const { record, whole } = await unpack(packed);
  const opened = openRecord(readRecords(record)[0]);
  if (whole) return opened;
  const cut = 'The link is damaged or was cut short';
  return {
    ...opened,
    problem: opened.history
      ? `${cut} after action ${opened.history.entries.length}.`
      : `${cut}, and none of the game is left in it.`,
  };
}

export default function ReviewPage({ packed, seat }: { packed: string; seat: Seat }) {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [warned, setWarned] = useState(false);
  useEffect(() => {
    openLink(packed).then(setOpened);
  }, [packed]);

  if (!opened) return <Loading />;
  if (!opened.history) return <Trouble title="This link holds no game">{opened.problem}</Trouble>;
  const warning = opened.problem && !warned && (
    <Notice tone="bad" onDismiss={() => setWarned(true)}>
      {opened.problem} Here is the game up to that point.
    </Notice>
  );
  return <Review history={opened.history} firstSeat={seat} warning={warning} />;
}
