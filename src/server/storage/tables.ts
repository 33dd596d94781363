import type { Compilable, CompiledQuery } from 'kysely';
import type { ComputerPlayer } from '../../core/computer.ts';
import { type Actor, CHANCE, type Outcome, type Seat } from '../../core/game.ts';
import { waitingTime } from '../domain/table/arrival.ts';
import { dueAt } from '../domain/table/deadlines.ts';
import { type Change, LiveTable, type Occupant, type Snapshot } from '../domain/table/live-table.ts';
import type { LogBatch } from '../domain/table/log.ts';
import { isWaiting } from '../domain/table/seating.ts';
import { type Database, type Queries, type Statement, skip } from './database.ts';
import { LOOKALIKE, marked } from './players.ts';
import { ABSENT_BITS, type Schema } from './schema.ts';

/**
 * Reads a table, or brings a `known` one up to date by reading only what it lacks. Null if there is no such table.
 * Names and chat belong to players, who change them with no revision: `rewritten` says that one has.
 */
export async function readTable(database: Database, id: string, known?: LiveTable | null, rewritten = false) {
  const rowIn = (queries: Queries) => queries.selectFrom('tables').where('id', '=', id);
  if (known && !rewritten) {
    const row = await rowIn(database.queries).select('revision').executeTakeFirst();
    if (row?.revision === known.revision) return known;
  }
  // Before the start, someone may have left and taken their chat with them.
  const keptLines = known?.status.started && !rewritten ? known.chat.length : 0;
  const stored = await database.read(async (queries) => {
    const row = await rowIn(queries).selectAll().executeTakeFirst();
    if (!row) return null;
    const occupants = await occupantsOf(queries, id);
    const actionLines = await actionLinesAfter(queries, id, known?.position.step ?? 0);
    return { row, occupants, actionLines, chat: await chatAfter(queries, id, keptLines) };
  });
  if (!stored) return null;

  const { row, occupants, actionLines, chat } = stored;
  const table = known ?? new LiveTable(id, JSON.parse(row.setup), row.created_at);
  table.log.replay(actionLines);
  const erased = keptLines === 0 && table.chat.some(({ text }, index) => text !== chat[index].text);
  if (erased) table.chat = chat;
  else table.chat.push(...chat.slice(table.chat.length - keptLines));
  table.occupants = occupants;
  table.status = JSON.parse(row.status);
  table.revision = row.revision;
  return table;
}

/** The tables that wait on a server, for a deadline that has passed or for a computer's turn. */
export function dueTables(queries: Queries, now: number) {
  return queries.selectFrom('tables').select('id').where('due_at', '<=', now).execute();
}

export async function hasAnyDeadline(queries: Queries): Promise<boolean> {
  const timed = queries.selectFrom('tables').select('id').where('due_at', 'is not', null).limit(1);
  return Boolean(await timed.executeTakeFirst());
}

export function computerIn({
  level,
  style,
}: Pick<Schema['seats'], 'level' | 'style'>): ComputerPlayer | null {
  return level === null ? null : { level, style: style ?? undefined };
}

async function occupantsOf(queries: Queries, id: string): Promise<Occupant[]> {
  const rows = await queries
    .selectFrom('seats')
    .leftJoin('players', 'players.id', 'seats.player_id')
    .select([
      'seat',
      'player_id as player',
      'level',
      'style',
      'entropy',
      'key_hash as keyHash',
      'name',
      LOOKALIKE,
    ])
    .where('table_id', '=', id)
    .execute();
  return rows.map(({ level, style, ...row }) => ({ computer: computerIn({ level, style }), ...marked(row) }));
}

async function actionLinesAfter(queries: Queries, id: string, step: number) {
  const log = queries.selectFrom('actions').select(['seat', 'action', 'request']).where('table_id', '=', id);
  const rows = await log.where('step', '>', step).orderBy('step').execute();
  return rows.map(({ seat, action, request }) => ({
    actor: (seat || CHANCE) as Actor,
    action,
    request: request === null ? undefined : (JSON.parse(request) as string),
  }));
}

function chatAfter(queries: Queries, id: string, number: number) {
  const chat = queries
    .selectFrom('chat')
    .select(['number', 'seat', 'step', 'text'])
    .where('table_id', '=', id);
  return chat.where('number', '>', number).orderBy('number').execute();
}

/** A change, with anything else that must be stored with it, such as a new player. */
export interface Write extends Change {
  readonly also?: readonly Statement[];
}

/**
 * A statement that must change one row, and that Kysely builds only once for each database, since it runs at every
 * action. It is built from the names of its values, which then show where each value goes, so it can have no others.
 */
function prepared<Values extends object>(build: (queries: Queries, values: Values) => Compilable) {
  const templates = new WeakMap<Queries, CompiledQuery>();
  return (queries: Queries, values: Values): Statement => {
    const names = () => Object.fromEntries(Object.keys(values).map((name) => [name, name])) as Values;
    const template = templates.get(queries) ?? build(queries, names()).compile();
    templates.set(queries, template);
    const { sql, query, queryId } = template;
    const parameters = template.parameters.map((name) => values[name as keyof Values]);
    return { compile: () => ({ sql, query, queryId, parameters }), rows: 1 };
  };
}

const updateRow = prepared(
  (queries, { id, was, ...row }: Partial<Schema['tables']> & { id: string; was: number }) =>
    queries.updateTable('tables').set(row).where('id', '=', id).where('revision', '=', was),
);

const insertAction = prepared((queries, row: Schema['actions']) =>
  queries.insertInto('actions').values(row).onConflict(skip),
);

/**
 * The transaction that stores a change. It fails cleanly if another server has stored the same step, or has
 * changed the table in any other way since it was read.
 */
export function storingChange(
  queries: Queries,
  table: LiveTable,
  change: Write,
  now: number,
  after = table.after(change),
): Statement[] {
  const { played, seated = [], vacated, said, follows, also = [] } = change;
  const { id } = table;
  const row = storingRow(queries, table, after, now);
  const log = played ? appending(queries, id, played) : [];
  const statements = table.revision === 0 ? [row, ...log, ...also] : [...log, row, ...also];

  if (seated.length > 0) statements.push(seating(queries, table, seated));
  if (vacated) statements.push(...vacating(queries, id, vacated));
  if (table.setup.listed) statements.push(...listing(queries, table, after, now));
  if (table.setup.challenged && !table.status.started)
    statements.push(challenging(queries, table, table.setup.challenged, after));
  if (said)
    statements.push(queries.insertInto('chat').values({ table_id: id, ...said, said_at: Date.now() }));
  if (after.result && !table.result) statements.push(...ending(queries, id, after.result));
  if (follows) statements.push(...storingChange(queries, follows.table, follows.change, now));
  return statements;
}

function storingRow(queries: Queries, table: LiveTable, after: Snapshot, now: number): Statement {
  const { id, revision, setup } = table;
  const changing = {
    status: JSON.stringify(after.status),
    revision: revision + 1,
    due_at: dueAt(after, now),
    awaited: bitsFor(after.awaited) | (after.result ? 0 : bitsFor(after.status.absent) << ABSENT_BITS),
  };
  if (revision > 0) return updateRow(queries, { id, was: revision, ...changing });
  const fixed = { id, game: setup.headers.Game, setup: JSON.stringify(setup), created_at: table.createdAt };
  return queries.insertInto('tables').values({ ...fixed, ...changing });
}

function bitsFor(seats: readonly Seat[] = []): number {
  return seats.reduce((bits, seat) => bits | (1 << seat), 0);
}

function appending(queries: Queries, table_id: string, batch: LogBatch): Statement[] {
  return batch.entries.map(({ step, actor, action }, index) => {
    const request = index === 0 && batch.request !== undefined ? JSON.stringify(batch.request) : null;
    return insertAction(queries, { table_id, step, seat: actor === CHANCE ? 0 : actor, action, request });
  });
}

function seating(
  queries: Queries,
  { id: table_id, setup }: LiveTable,
  seated: readonly Occupant[],
): Statement {
  const listed: 0 | 1 = setup.listed ? 1 : 0;
  const rows = seated.map(({ seat, player: player_id, computer, entropy, keyHash: key_hash }) => {
    const { level = null, style = null } = computer ?? {};
    return { table_id, seat, player_id, level, style, entropy, key_hash, listed };
  });
  return queries.insertInto('seats').values(rows);
}

function vacating(queries: Queries, table: string, seat: Seat): Statement[] {
  return [
    queries.deleteFrom('seats').where('table_id', '=', table).where('seat', '=', seat),
    queries.updateTable('chat').set({ text: '' }).where('table_id', '=', table).where('seat', '=', seat),
  ];
}

function ending(queries: Queries, table_id: string, { winner, reason, points }: Outcome): Statement[] {
  const ended_at = Date.now();
  return [
    queries.insertInto('results').values({ table_id, winner, reason, points: points ?? null, ended_at }),
    queries.updateTable('seats').set({ ended_at }).where('table_id', '=', table_id),
  ];
}

/** Which of the lobby's lists a listed table is in, if either. */
function lobbyList({ setup }: LiveTable, table: Snapshot): 'open' | 'playing' | null {
  if (table.status.started) return table.result ? null : 'playing';
  return isWaiting(table) && !table.status.unlisted && !setup.challenged ? 'open' : null;
}

/** Touches the lobby only when a table moves into a list or out of one. */
function listing(queries: Queries, table: LiveTable, after: Snapshot, now: number): Statement[] {
  const { id: table_id, createdAt: created_at } = table;
  const [from, to] = [lobbyList(table, table), lobbyList(table, after)];
  const started = to === 'playing' ? 1 : 0;
  if (from === to) return [];
  if (!to) return [queries.deleteFrom('listings').where('table_id', '=', table_id)];
  if (from) return [queries.updateTable('listings').set({ started }).where('table_id', '=', table_id)];
  const drop_at = now + waitingTime(table.setup);
  return [queries.insertInto('listings').values({ table_id, started, drop_at, created_at })];
}

function challenging(queries: Queries, table: LiveTable, player_id: string, after: Snapshot): Statement {
  const { id: table_id, createdAt: created_at } = table;
  if (!isWaiting(after)) return queries.deleteFrom('challenges').where('table_id', '=', table_id);
  return queries.insertInto('challenges').values({ table_id, player_id, created_at }).onConflict(skip);
}
