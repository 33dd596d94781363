import { useMemo, useState } from 'react';
import { entryOf, findGame } from '../../catalogue/games.ts';
import { messageOf } from '../../core/errors.ts';
import { type History, latest } from '../../core/history.ts';
import { namingFrom } from '../../core/names.ts';
import { resultOf } from '../../core/position.ts';
import { readRecords } from '../../core/record/read.ts';
import type { ReadRecord } from '../../core/record/record.ts';
import { writeHistory } from '../../core/record/write.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Problem } from '../../kit/fields.tsx';
import { adoptGame } from '../local/games.ts';
import { CheckChance } from '../online/CheckChance.tsx';
import { goToReview } from '../review/link.ts';
import { goInstead } from '../route.ts';
import type { Player } from '../table/players.ts';
import { LARGEST_FILE_BYTES, openRecord, TOO_LARGE } from './opening.ts';
import { localPlayers, usualComputer } from './players.ts';
import { SeatsField } from './SeatsField.tsx';

const MOST_LISTED = 500;

export default function OpenRecord({ onClose }: { onClose: () => void }) {
  const [records, setRecords] = useState<ReadRecord[] | null>(null);
  return (
    <Dialog title="Open a record" onClose={onClose}>
      {records ? <Found records={records} onBack={() => setRecords(null)} /> : null}
      {/* It stays mounted, so that a pasted text is still there to be mended. */}
      <div hidden={records !== null}>
        <Source onRead={setRecords} />
      </div>
    </Dialog>
  );
}

function Source({ onRead }: { onRead: (records: ReadRecord[]) => void }) {
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  async function read(source: File | string) {
    const size = typeof source === 'string' ? source.length : source.size;
    if (size > LARGEST_FILE_BYTES) return setProblem(TOO_LARGE);
    try {
      onRead(readRecords(typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer())));
      setProblem(null);
    } catch (error) {
      setProblem(`The file could not be read: ${messageOf(error)}`);
    }
  }

  return (
    <div className="fields">
      <label className="field">
        <span className="field-label">Choose a file</span>
        <input
          type="file"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) read(file);
            // So that choosing the same file again, once mended, counts as a change.
            target.value = '';
          }}
        />
      </label>
      <label className="field">
        <span className="field-label">Or paste a record</span>
        <textarea
          className="record-text"
          rows={8}
          spellCheck={false}
          placeholder={'[Game "nard"]\n* first 1\n* roll 6-5'}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      </label>
      <Problem>{problem}</Problem>
      <Button tone="primary" onClick={() => read(pasted)}>
        Read it
      </Button>
    </div>
  );
}

function Found({ records, onBack }: { records: ReadRecord[]; onBack: () => void }) {
  const listed = records.slice(-MOST_LISTED);
  const [index, setIndex] = useState(listed.length - 1);
  const record = listed.at(index);
  const { history, problem } = useMemo(() => openRecord(record), [record]);
  return (
    <div className="fields">
      {records.length > 1 && (
        <label className="field">
          <span className="field-label">
            There are {records.length} records here
            {records.length > MOST_LISTED && `; the last ${MOST_LISTED} are listed`}
          </span>
          <select value={index} onChange={({ target }) => setIndex(Number(target.value))}>
            {listed.map(({ headers, firstLine, deeds }, at) => (
              <option key={firstLine} value={at}>
                Line {firstLine}: {findGame(headers.Game ?? '')?.words.title ?? 'unknown game'},{' '}
                {deeds.length} actions
              </option>
            ))}
          </select>
        </label>
      )}
      <Problem>{problem && `${problem}${history ? ' The game can be opened up to that line.' : ''}`}</Problem>
      {history && record && <Resume key={index} record={record} history={history} />}
      <Button onClick={onBack}>Back</Button>
    </div>
  );
}

function Resume({ record, history }: { record: ReadRecord; history: History }) {
  const position = latest(history);
  const entry = entryOf(position.game);
  const name = namingFrom(position.headers, entry.words);
  const outcome = resultOf(position);
  const [players, setPlayers] = useState(() =>
    Array.from({ length: position.game.seats(position.state) }, (_, index): Player => {
      const given = name(index + 1);
      if (/^Computer( \d)?$/.test(given)) return usualComputer(entry);
      return { kind: 'person', name: given === entry.words.seat(index + 1) ? '' : given };
    }),
  );
  return (
    <>
      <div>
        <h3>{entry.words.title}</h3>
        {position.step} actions. {outcome ? entry.words.result(outcome, name) : 'The game is not over.'}
      </div>
      {!outcome && <SeatsField entry={entry} players={players} onChange={setPlayers} />}
      <div className="button-row">
        <Button tone="primary" onClick={() => goInstead('game', adoptGame(history, localPlayers(players)))}>
          {outcome ? 'Open' : 'Play on'}
        </Button>
        <Button icon="chart" onClick={() => goToReview(writeHistory(history), 1)}>
          Review
        </Button>
        {record.headerLines.has('commitment') && <CheckChance record={async () => record} />}
      </div>
    </>
  );
}
