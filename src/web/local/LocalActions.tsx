import { useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { latest } from '../../core/history.ts';
import { Button } from '../../kit/Button.tsx';
import { usualComputer } from '../setup/players.ts';
import { Confirm } from '../shell/Confirm.tsx';
import { downloadRecord } from '../shell/download.ts';
import type { Sitting } from '../table/sitting.ts';
import { matchRecords } from './games.ts';
import type { LocalTable } from './LocalTable.ts';

interface Props {
  readonly table: LocalTable;
  readonly sitting: Sitting;
  readonly people: readonly Seat[];
  readonly onNews: (text: string | null) => void;
}

export function LocalActions({ table, sitting: { entry, name, result, match }, people, onNews }: Props) {
  const [asking, setAsking] = useState<'resign' | 'tie' | 'join' | null>(null);
  const { game, state } = latest(table.get().history);
  const playing = result ? [] : people.filter((seat) => game.stillIn(state).includes(seat));
  const joinable = !result && !match && Boolean(game.joiningSeat?.(state));
  const close = () => setAsking(null);

  async function offerTie() {
    try {
      onNews((await table.offerTie(playing[0])) ? null : 'The computer would rather play on.');
    } catch (error) {
      onNews(`The computer could not answer: ${messageOf(error)}`);
    }
  }

  const resignations = playing.map((seat) => ({
    label: people.length > 1 ? `${name(seat)} resigns` : 'Yes, resign',
    danger: true,
    onChoose: () => onNews(table.play(seat, 'resign')),
  }));
  const newcomers = [
    { label: 'A person', onChoose: () => onNews(table.join({ kind: 'person', name: '' })) },
    { label: 'The computer', onChoose: () => onNews(table.join(usualComputer(entry))) },
  ];

  return (
    <>
      {playing.length > 0 && (
        <>
          <Button icon="flag" onClick={() => setAsking('resign')}>
            Resign
          </Button>
          <Button icon="tie" onClick={() => setAsking('tie')}>
            Offer a tie
          </Button>
        </>
      )}
      {joinable && (
        <Button icon="plus" onClick={() => setAsking('join')}>
          Add a player
        </Button>
      )}
      <Button icon="download" onClick={() => downloadRecord(game.id, matchRecords(table.save()))}>
        Download record
      </Button>
      {asking === 'resign' && (
        <Confirm title="Resign?" answers={resignations} onClose={close}>
          Resigning loses the game, and cannot be undone.
        </Confirm>
      )}
      {asking === 'tie' && (
        <Confirm
          title="Offer a tie?"
          answers={[{ label: playing.length > 1 ? 'We all agree' : 'Yes, offer it', onChoose: offerTie }]}
          onClose={close}
        >
          The game ends in a tie if everyone still in it agrees.
        </Confirm>
      )}
      {asking === 'join' && (
        <Confirm title="Who joins?" answers={newcomers} onClose={close}>
          A newcomer is dealt in when the turn reaches their seat.
        </Confirm>
      )}
    </>
  );
}
