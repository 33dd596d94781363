// The only code that touches libsql. It has its own thread, so that waiting for the disk holds up no socket.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';

export interface PlainStatement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
  readonly rows?: number;
}

export type Task =
  | { readonly kind: 'lock' | 'close' }
  | { readonly kind: 'query'; readonly statement: PlainStatement }
  | { readonly kind: 'commit'; readonly writes: readonly (readonly PlainStatement[])[] };

/** Whether a write was stored, or else what went wrong. */
export type Written = boolean | { readonly error: string };

export type Reply = { readonly value: unknown } | { readonly error: string };

const MOST_PREPARED = 200;
/** Other programs, such as a backup, may hold the file for a moment. */
const BUSY_TIMEOUT = 5000;

const file: string = workerData;
const database = new Sqlite(file, { timeout: BUSY_TIMEOUT });
const prepared = new Map<string, Sqlite.Statement<unknown[]>>();
let lock: Sqlite.Database | null = null;

/** libsql aborts the whole process when it is given anything else, a boolean or a Buffer among them. */
function bindable(value: unknown): string | number | null {
  if (typeof value === 'boolean') return Number(value);
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  throw new TypeError(`A value of type ${typeof value} cannot be stored.`);
}

function prepare(sql: string): Sqlite.Statement<unknown[]> {
  if (prepared.size === MOST_PREPARED) prepared.clear();
  const statement = prepared.get(sql) ?? database.prepare(sql);
  prepared.set(sql, statement);
  return statement;
}

function change({ sql, parameters }: PlainStatement): number {
  return prepare(sql).run(parameters.map(bindable)).changes;
}

function query(plain: PlainStatement): { rows: unknown[]; numAffectedRows?: bigint } {
  const statement = prepare(plain.sql);
  if (statement.reader) return { rows: statement.all(plain.parameters.map(bindable)) };
  return { rows: [], numAffectedRows: BigInt(change(plain)) };
}

function meetsExpectation(statement: PlainStatement): boolean {
  const changed = change(statement);
  return statement.rows === undefined || statement.rows === changed;
}

function transact(statements: readonly PlainStatement[]): Written {
  try {
    database.exec('begin immediate');
    const stored = statements.every(meetsExpectation);
    database.exec(stored ? 'commit' : 'rollback');
    return stored;
  } catch (error) {
    if (database.inTransaction) database.exec('rollback');
    return { error: (error as Error).message };
  }
}

/** One sync for the whole group. If anything in it fails, each write is tried alone, so none spoils another. */
function commit(writes: readonly (readonly PlainStatement[])[]): Written[] {
  const together = transact(writes.flat());
  return together === true || writes.length === 1 ? writes.map(() => together) : writes.map(transact);
}

/** The system frees this lock however the process ends. It is on a file of its own, so backups can go on. */
function takeLock(): boolean {
  lock = new Sqlite(`${file}.lock`);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

function perform(task: Task): unknown {
  switch (task.kind) {
    case 'query':
      return query(task.statement);
    case 'commit':
      return commit(task.writes);
    case 'lock':
      return takeLock();
    case 'close':
      database.close();
      lock?.close();
      setImmediate(() => parentPort?.close());
      return null;
  }
}

parentPort?.on('message', (task: Task) => {
  try {
    parentPort?.postMessage({ value: perform(task) } satisfies Reply);
  } catch (error) {
    parentPort?.postMessage({ error: (error as Error).message } satisfies Reply);
  }
});
