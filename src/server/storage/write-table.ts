import { CHANCE } from '../../core/game.ts';
import { resultOf } from '../../core/position.ts';
import { dueAt } from '../table/duties.ts';
import type { Stretch } from '../table/log.ts';
import type { Change, Room, Sitter } from '../table/room.ts';
import type { Queries, Statement } from './database.ts';
import { renamingPlayer } from './players.ts';
import { prepared } from './prepared.ts';
import type { Schema } from './schema.ts';

type RowUpdate = Pick<Schema['tables'], 'id' | 'status' | 'revision' | 'due_at'> & { expected: number };

const updateRow = prepared((queries, { id, expected, ...changing }: RowUpdate) =>
  queries.updateTable('tables').set(changing).where('id', '=', id).where('revision', '=', expected),
);

const insertAction = prepared((queries, row: Schema['actions']) =>
  queries
    .insertInto('actions')
    .values(row)
    .onConflict((taken) => taken.doNothing()),
);

/**
 * The transaction that stores a change. It fails cleanly if another server has stored the same step, or has
 * changed the table in any other way since this room was read.
 */
export function storingChange(queries: Queries, room: Room, change: Change, now: number): Statement[] {
  const { played, seated = [], renamed, said, follows, also = [] } = change;
  const row = storingRow(queries, room, change, now);
  const log = played ? appending(queries, room.id, played) : [];
  const statements = room.revision === 0 ? [row, ...log, ...also] : [...log, row, ...also];

  if (seated.length > 0) statements.push(seating(queries, room.id, seated));
  if (renamed) statements.push(renamingPlayer(queries, renamed.player, renamed.name));
  if (said) {
    const line = { table_id: room.id, ...said, said_at: Date.now() };
    statements.push({ query: queries.insertInto('chat').values(line).compile() });
  }
  const outcome = played && resultOf(played.position);
  if (outcome) {
    const { winner, reason, points = null } = outcome;
    const result = { table_id: room.id, winner, reason, points, ended_at: Date.now() };
    statements.push({ query: queries.insertInto('results').values(result).compile() });
  }
  if (follows) statements.push(...storingChange(queries, follows.room, follows.change, now));
  return statements;
}

function storingRow(queries: Queries, room: Room, change: Change, now: number): Statement {
  const { id, revision, setup } = room;
  const after = room.after(change);
  const changing = {
    status: JSON.stringify(after.status),
    revision: revision + 1,
    due_at: dueAt(after, now),
  };
  if (revision === 0) {
    const fixed = { id, game: setup.headers.Game, setup: JSON.stringify(setup), created_at: room.createdAt };
    return {
      query: queries
        .insertInto('tables')
        .values({ ...fixed, ...changing })
        .compile(),
    };
  }
  return { query: updateRow(queries, { ...changing, id, expected: revision }), rows: 1 };
}

function appending(queries: Queries, table: string, { entries, request }: Stretch): Statement[] {
  return entries.map(({ step, actor, action }, index) => ({
    query: insertAction(queries, {
      table_id: table,
      step,
      seat: actor === CHANCE ? 0 : actor,
      action,
      request: index === 0 && request !== undefined ? JSON.stringify(request) : null,
    }),
    rows: 1,
  }));
}

function seating(queries: Queries, table: string, seated: readonly Sitter[]): Statement {
  const rows = seated.map(({ seat, player, computer, entropy, keyHash }) => ({
    table_id: table,
    seat,
    player_id: player,
    level: computer?.level ?? null,
    style: computer?.style ?? null,
    entropy,
    key_hash: keyHash,
  }));
  return { query: queries.insertInto('seats').values(rows).compile() };
}
