import { hashSecret } from '../secrets.ts';
import type { Queries, Statement } from './database.ts';

export function addingPlayer(queries: Queries, id: string, name: string | null): Statement {
  return { query: queries.insertInto('players').values({ id, name, created_at: Date.now() }).compile() };
}

export function renamingPlayer(queries: Queries, id: string, name: string | null): Statement {
  return { query: queries.updateTable('players').set({ name }).where('id', '=', id).compile() };
}

export function addingToken(queries: Queries, player: string, token: string): Statement {
  const row = { hash: hashSecret(token), player_id: player, created_at: Date.now() };
  return { query: queries.insertInto('tokens').values(row).compile() };
}

export async function playerWith(queries: Queries, token: string): Promise<string | null> {
  const row = await queries
    .selectFrom('tokens')
    .select('player_id')
    .where('hash', '=', hashSecret(token))
    .executeTakeFirst();
  return row?.player_id ?? null;
}
