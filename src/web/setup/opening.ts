import { explain, explainFault, RULES } from '../../catalogue/games.ts';
import type { History } from '../../core/history.ts';
import type { ReadRecord } from '../../core/record/record.ts';
import { replayHistory } from '../../core/record/replay.ts';

/** Far above the longest match: sixteen full-length Narork games are under 1.5 MB. */
export const LARGEST_FILE_BYTES = 16 * 1024 * 1024;
export const TOO_LARGE = `A record may be at most ${LARGEST_FILE_BYTES / 1024 / 1024} MB.`;

export interface Opened {
  /** The game as far as it is good; null if none of it is. */
  readonly history: History | null;
  readonly problem: string | null;
}

export function openRecord(record: ReadRecord | undefined): Opened {
  if (!record) return { history: null, problem: explain(undefined, { code: 'record-empty' }) };
  const { history, fault } = replayHistory(record, RULES);
  return { history, problem: fault && `Line ${fault.line}: ${explainFault(record, fault)}` };
}
