import { type ColumnDefinitionBuilder, type Kysely, SqliteAdapter, sql } from 'kysely';

// Both databases hold milliseconds exactly in this type, and both drivers return it as a number.
const TIME = 'double precision';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const ofTable = (column: ColumnDefinitionBuilder) => column.notNull().references('tables.id');

export async function up(db: Kysely<unknown>): Promise<void> {
  // Keeping the log in the order of its key saves SQLite an index to write at every action.
  const inKeyOrder = db.getExecutor().adapter instanceof SqliteAdapter ? sql`without rowid` : sql``;
  const { schema } = db;
  const steps = [
    schema
      .createTable('players')
      .addColumn('id', 'text', primary)
      .addColumn('name', 'text')
      .addColumn('created_at', TIME, required),
    schema
      .createTable('tokens')
      .addColumn('hash', 'text', primary)
      .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
      .addColumn('created_at', TIME, required),
    schema
      .createTable('commitments')
      .addColumn('commitment', 'text', primary)
      .addColumn('seed', 'text', required)
      .addColumn('created_at', TIME, required),
    schema.createIndex('commitments_by_age').on('commitments').column('created_at'),
    schema
      .createTable('tables')
      .addColumn('id', 'text', primary)
      .addColumn('game', 'text', required)
      .addColumn('setup', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('revision', 'integer', required)
      .addColumn('due_at', TIME)
      .addColumn('created_at', TIME, required),
    schema.createIndex('tables_due').on('tables').column('due_at').where('due_at', 'is not', null),
    schema
      .createTable('seats')
      .addColumn('table_id', 'text', ofTable)
      .addColumn('seat', 'integer', required)
      .addColumn('player_id', 'text', (column) => column.references('players.id'))
      .addColumn('level', 'integer')
      .addColumn('style', 'text')
      .addColumn('entropy', 'text', required)
      .addColumn('key_hash', 'text')
      .addPrimaryKeyConstraint('seats_key', ['table_id', 'seat']),
    schema
      .createTable('actions')
      .addColumn('table_id', 'text', ofTable)
      .addColumn('step', 'integer', required)
      .addColumn('seat', 'integer', required)
      .addColumn('action', 'text', required)
      .addColumn('request', 'text')
      .addPrimaryKeyConstraint('actions_key', ['table_id', 'step'])
      .modifyEnd(inKeyOrder),
    schema
      .createTable('chat')
      .addColumn('table_id', 'text', ofTable)
      .addColumn('number', 'integer', required)
      .addColumn('seat', 'integer', required)
      .addColumn('step', 'integer', required)
      .addColumn('text', 'text', required)
      .addColumn('said_at', TIME, required)
      .addPrimaryKeyConstraint('chat_key', ['table_id', 'number']),
    schema
      .createTable('results')
      .addColumn('table_id', 'text', (column) => ofTable(column).primaryKey())
      .addColumn('winner', 'integer')
      .addColumn('reason', 'text', required)
      .addColumn('points', 'integer')
      .addColumn('ended_at', TIME, required),
    schema
      .createTable('service')
      .addColumn('id', 'integer', primary)
      .addColumn('beat_at', TIME, required)
      .addColumn('downtime', TIME, required),
  ];
  for (const step of steps) await step.execute();
}
