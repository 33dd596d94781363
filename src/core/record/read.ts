import { linesOf } from './lines.ts';
import { RECORD_LIMITS, type ReadRecord, type RecordRefusal } from './record.ts';
import { classify, type Line } from './syntax.ts';

interface Draft {
  headers: Record<string, string>;
  headerLines: Map<string, number>;
  deeds: ReadRecord['deeds'][number][];
  firstLine: number;
  lastLine: number;
  fault: ReadRecord['fault'];
  /** Whether it has had its Game header or an action, so that another Game header belongs to the next. */
  underWay: boolean;
}

/** Reads a file's records a line at a time, knowing no game. After a fault it skips to the next record. */
export class RecordReader {
  #draft: Draft | null = null;
  #lineNumber = 0;

  /** Returns the record that this line ends, if it ends one. */
  push(text: string): ReadRecord | null {
    this.#lineNumber++;
    const line = classify(text);
    if (line.kind === 'blank') return null;
    if (line.kind === 'end') return this.end();

    const opensGame = headerNameOf(line)?.toLowerCase() === 'game';
    const ended = opensGame && this.#draft?.underWay ? this.end() : null;
    this.#draft ??= emptyDraft(this.#lineNumber);
    const draft = this.#draft;
    draft.lastLine = this.#lineNumber;
    draft.underWay ||= opensGame || line.kind === 'deed';
    if (!draft.fault) {
      const refusal = add(draft, line, this.#lineNumber);
      const amongHeaders = headerNameOf(line) !== undefined || draft.headerLines.size === 0;
      if (refusal)
        draft.fault = {
          line: this.#lineNumber,
          refusal,
          inHeaders: amongHeaders && draft.deeds.length === 0,
        };
    }
    return ended;
  }

  /** Returns the record under way, if there is one. */
  end(): ReadRecord | null {
    const draft = this.#draft;
    this.#draft = null;
    return draft;
  }
}

function emptyDraft(line: number): Draft {
  return {
    headers: {},
    headerLines: new Map(),
    deeds: [],
    firstLine: line,
    lastLine: line,
    fault: null,
    underWay: false,
  };
}

function headerNameOf(line: Line): string | undefined {
  if (line.kind === 'header') return line.name;
  return line.kind === 'fault' ? line.header : undefined;
}

function add(draft: Draft, line: Line, number: number): RecordRefusal | null {
  const first = draft.headerLines.size === 0;
  if (line.kind === 'fault') {
    return first && line.refusal.code === 'record-bad-line' ? { code: 'record-no-game' } : line.refusal;
  }
  if (line.kind === 'header') {
    const key = line.name.toLowerCase();
    if (first && key !== 'game') return { code: 'record-no-game' };
    if (draft.deeds.length > 0) return { code: 'record-header-late' };
    if (draft.headerLines.has(key)) return { code: 'record-header-twice', header: line.name };
    if (draft.headerLines.size === RECORD_LIMITS.headers) return { code: 'record-limit', limit: 'headers' };
    draft.headerLines.set(key, number);
    draft.headers[first ? 'Game' : line.name] = line.value;
  } else if (line.kind === 'deed') {
    if (first) return { code: 'record-no-game' };
    if (draft.deeds.length === RECORD_LIMITS.actions) return { code: 'record-limit', limit: 'actions' };
    draft.deeds.push({ actor: line.actor, action: line.action, line: number });
  }
  return null;
}

/** Every record in a text, or in a file's bytes. */
export function readRecords(content: string | Uint8Array): ReadRecord[] {
  const reader = new RecordReader();
  const records = linesOf(content).map((line) => reader.push(line));
  return [...records, reader.end()].filter((record) => record !== null);
}
