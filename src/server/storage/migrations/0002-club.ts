import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { entryOf } from '../../../catalogue/games.ts';
import { CHANCE } from '../../../core/game.ts';
import { act, begin, seatsToAct } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';

const NUMBER = 'double precision';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const optionalOf = (table: string) => (column: ColumnDefinitionBuilder) => column.references(`${table}.id`);
const of = (table: string) => (column: ColumnDefinitionBuilder) => optionalOf(table)(column).notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const steps = [
    schema.alterTable('tokens').addColumn('label', 'text'),
    schema.createIndex('tokens_by_player').on('tokens').column('player_id'),
    schema
      .createTable('mutes')
      .addColumn('player_id', 'text', of('players'))
      .addColumn('muted_id', 'text', of('players'))
      .addPrimaryKeyConstraint('mutes_key', ['player_id', 'muted_id']),
    schema.alterTable('tables').addColumn('awaited', 'integer', (column) => column.notNull().defaultTo(0)),
    schema.alterTable('seats').addColumn('ended_at', NUMBER),
    schema.createIndex('seats_by_player').on('seats').columns(['player_id', 'ended_at', 'table_id']),
    schema
      .createTable('listings')
      .addColumn('table_id', 'text', (column) => of('tables')(column).primaryKey())
      .addColumn('started', 'integer', required)
      .addColumn('created_at', NUMBER, required),
    schema.createIndex('listings_in_order').on('listings').columns(['started', 'created_at', 'table_id']),
    schema
      .createTable('ratings')
      .addColumn('player_id', 'text', of('players'))
      .addColumn('game', 'text', required)
      .addColumn('rating', NUMBER, required)
      .addColumn('deviation', NUMBER, required)
      .addColumn('volatility', NUMBER, required)
      .addColumn('established', 'integer', required)
      .addColumn('games', 'integer', required)
      .addColumn('played_at', NUMBER, required)
      .addPrimaryKeyConstraint('ratings_key', ['player_id', 'game']),
    schema
      .createIndex('ratings_in_order')
      .on('ratings')
      .columns(['game', 'established', 'rating', 'player_id']),
    schema
      .createTable('rating_history')
      .addColumn('player_id', 'text', of('players'))
      .addColumn('game', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('table_id', 'text', of('tables'))
      .addColumn('rating', NUMBER, required)
      .addColumn('deviation', NUMBER, required)
      .addColumn('change', NUMBER, required)
      .addColumn('played_at', NUMBER, required)
      .addPrimaryKeyConstraint('rating_history_key', ['player_id', 'game', 'number'])
      .addUniqueConstraint('rating_history_once', ['table_id', 'player_id']),
    schema
      .createTable('tournaments')
      .addColumn('id', 'text', primary)
      .addColumn('organiser_id', 'text', of('players'))
      .addColumn('plan', 'text', required)
      .addColumn('listed', 'integer', required)
      .addColumn('stage', 'text', required)
      .addColumn('entrants', 'integer', required)
      .addColumn('winner_id', 'text')
      .addColumn('revision', 'integer', required)
      .addColumn('due', 'integer', required)
      .addColumn('created_at', NUMBER, required),
    schema.createIndex('tournaments_in_order').on('tournaments').columns(['listed', 'created_at', 'id']),
    schema.createIndex('tournaments_by_organiser').on('tournaments').column('organiser_id'),
    schema.createIndex('tournaments_due').on('tournaments').column('due'),
    schema
      .createTable('entrants')
      .addColumn('id', 'text', primary)
      .addColumn('tournament_id', 'text', of('tournaments'))
      .addColumn('player_id', 'text', optionalOf('players'))
      .addColumn('level', 'integer')
      .addColumn('style', 'text')
      .addColumn('entropy', 'text', required)
      .addColumn('seed', 'integer')
      .addColumn('entered_at', NUMBER, required)
      .addUniqueConstraint('entrants_once', ['tournament_id', 'player_id']),
    schema.createIndex('entrants_by_player').on('entrants').column('player_id'),
    schema
      .createTable('pairings')
      .addColumn('tournament_id', 'text', of('tournaments'))
      .addColumn('round', 'integer', required)
      .addColumn('slot', 'integer', required)
      .addColumn('upper_id', 'text', required)
      .addColumn('lower_id', 'text')
      .addColumn('upper_score', 'integer', required)
      .addColumn('lower_score', 'integer', required)
      .addColumn('table_id', 'text', optionalOf('tables'))
      .addColumn('winner_id', 'text')
      .addColumn('decided_by', 'text')
      .addPrimaryKeyConstraint('pairings_key', ['tournament_id', 'round', 'slot']),
  ];
  for (const step of steps) await step.execute();
  await sql`update seats set ended_at = (select ended_at from results where table_id = seats.table_id)`.execute(
    db,
  );
  await findAwaited(db);
}

/** Only the rules know whose turn it is, so each running game is replayed. */
async function findAwaited(db: Kysely<unknown>): Promise<void> {
  const running = sql<{ id: string; setup: string; status: string }>`
    select id, setup, status from tables where not exists (select 1 from results where table_id = tables.id)`;
  for (const { id, setup, status } of (await running.execute(db)).rows) {
    if (!JSON.parse(status).started) continue;
    const { headers } = JSON.parse(setup);
    const log = sql<{ seat: number; action: string }>`
      select seat, action from actions where table_id = ${id} order by step`;
    const position = (await log.execute(db)).rows.reduce(
      (before, { seat, action }) => must(act(before, seat || CHANCE, action)).position,
      must(begin(entryOf({ id: headers.Game }).game, headers)),
    );
    const awaited = seatsToAct(position).reduce((bits, seat) => bits | (1 << seat), 0);
    await sql`update tables set awaited = ${awaited} where id = ${id}`.execute(db);
  }
}
