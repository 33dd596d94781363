// The two ways to get a seat: making a table, and sitting down at one.
import type { z } from 'zod';
import { explain, findGame, RULES } from '../../catalogue/games.ts';
import { randomSecret } from '../../core/fairness/derive.ts';
import type { Headers } from '../../core/headers.ts';
import { begin, type Position } from '../../core/position.ts';
import type { SeatGrant } from '../../core/protocol.ts';
import type { RecordRefusal } from '../../core/record/record.ts';
import { ApiError, allowedBy, conflict } from '../errors.ts';
import { hashSecret, newId, newToken } from '../secrets.ts';
import { promisedSeed, usingCommitment } from '../storage/commitments.ts';
import type { Queries } from '../storage/database.ts';
import { addingPlayer, addingToken } from '../storage/players.ts';
import { isReservedHeader } from '../table/export.ts';
import { type Arrival, computerArrival, openTable, takeSeat } from '../table/seating.ts';
import type { Venue } from '../venue.ts';
import { sitterFor } from './caller.ts';
import type { seatBody, tableBody } from './messages.ts';

function unknownCommitment(): ApiError {
  return conflict('unknown-commitment', 'That commitment has been used, has expired or was never given.');
}

function newPlayer(queries: Queries, { name = null, entropy = '', key }: z.infer<typeof seatBody>) {
  const player = newId();
  const token = newToken();
  const arrival: Arrival = { player, computer: null, name, entropy, keyHash: key ? hashSecret(key) : null };
  const statements = [addingPlayer(queries, player, name), addingToken(queries, player, token)];
  return { player, token, arrival, statements };
}

function startOf(headers: Headers): Position {
  const reserved = Object.keys(headers).find(isReservedHeader);
  if (reserved)
    throw new ApiError(422, 'reserved-header', `The ${reserved} header is the server's to write.`);
  const id = Object.entries(headers).find(([name]) => name.toLowerCase() === 'game')?.[1] ?? '';
  const entry = findGame(id);
  if (entry) return allowedBy(entry.game, begin(entry.game, headers));
  const refusal: RecordRefusal = {
    code: 'record-unknown-game',
    game: id,
    known: RULES.map((game) => game.id),
  };
  throw new ApiError(422, 'unknown-game', explain(undefined, refusal));
}

export async function makeTable(
  { database, hall }: Venue,
  request: z.infer<typeof tableBody>,
): Promise<SeatGrant> {
  const { queries } = database;
  const { commitment, seat, clock: control = null } = request;
  const { game, headers, match } = startOf(request.headers);
  const computers = request.computers.map((computer) => computerArrival(game, computer));
  const seed = commitment === undefined ? randomSecret() : await promisedSeed(queries, commitment);
  if (seed === null) throw unknownCommitment();

  const { player, token, arrival, statements } = newPlayer(queries, request);
  const also = commitment === undefined ? statements : [usingCommitment(queries, commitment), ...statements];
  const setup = { headers, joinable: request.joinable && !match, control, seed };
  const room = await hall.open((now) => {
    const opening = openTable(setup, [{ ...arrival, seat }, ...computers], now);
    return { ...opening, change: { ...opening.change, also } };
  });
  if (!room) throw unknownCommitment();
  return { id: room.id, seat: sitterFor(room, { player }).seat, token };
}

export async function sitDown(
  venue: Venue,
  id: string,
  request: z.infer<typeof seatBody>,
): Promise<SeatGrant> {
  const { queries } = venue.database;
  const { player: newcomer, token, arrival, statements } = newPlayer(queries, request);
  let player = newcomer;
  const room = await venue.hall.change(id, (room, now) => {
    const earlier = room.sitters.find(({ keyHash }) => keyHash !== null && keyHash === arrival.keyHash);
    if (!earlier?.player) return { ...takeSeat(room, arrival, now), also: statements };
    player = earlier.player;
    return { also: [addingToken(queries, player, token)] };
  });
  return { id, seat: sitterFor(room, { player }).seat, token };
}
