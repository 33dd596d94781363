import { createReadStream } from 'node:fs';
import { LineDecoder } from '../core/record/lines.ts';
import { RecordReader } from '../core/record/read.ts';
import type { ReadRecord } from '../core/record/record.ts';
import { fileProblem } from './files.ts';
import { warn } from './output.ts';

export interface Input {
  readonly record: ReadRecord;
  /** From 1, counted across the files. */
  readonly number: number;
  readonly file: string;
}

const EMPTY: ReadRecord = {
  headers: {},
  deeds: [],
  headerLines: new Map(),
  firstLine: 1,
  lastLine: 1,
  fault: { line: 1, refusal: { code: 'record-empty' }, inHeaders: true },
};

/** Each record of each file, as soon as it has arrived. `-` is standard input. */
export async function* readInputs(files: readonly string[]): AsyncGenerator<Input> {
  let number = 0;
  for (const path of files) {
    const file = path === '-' ? 'standard input' : path;
    const before = number;
    try {
      for await (const record of recordsIn(path === '-' ? process.stdin : createReadStream(path))) {
        yield { record, number: ++number, file };
      }
      if (number === before) yield { record: EMPTY, number: ++number, file };
    } catch (error) {
      warn(fileProblem('read', file, error));
      process.exitCode = 1;
    }
  }
}

async function* recordsIn(stream: AsyncIterable<Uint8Array>): AsyncGenerator<ReadRecord> {
  const decoder = new LineDecoder();
  const reader = new RecordReader();
  const recordsEndedBy = (lines: string[]) => lines.flatMap((line) => reader.push(line) ?? []);
  for await (const chunk of stream) yield* recordsEndedBy(decoder.push(chunk));
  yield* recordsEndedBy(decoder.end());
  const last = reader.end();
  if (last) yield last;
}
