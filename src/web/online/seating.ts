// Taking a seat. Entropy is always made after its commitment has been seen, and both are kept.
import type { TimeControl } from '../../core/clock.ts';
import type { Headers } from '../../core/headers.ts';
import type { SeatGrant, SeatRequest, TableRequest, TableState } from '../../core/protocol.ts';
import { namePreference } from '../setup/preferences.ts';
import { randomId } from '../shell/randomId.ts';
import type { Player } from '../table/players.ts';
import { ask, tablePath } from './api.ts';
import { amendTicket, ticketFor } from './tickets.ts';

const SECRET_BYTES = 16;

/** Makes a table and returns its id. */
export async function hostTable(
  headers: Headers,
  players: readonly Player[],
  clock: TimeControl | null,
): Promise<string> {
  const { commitment } = await ask<{ commitment: string }>('commitments', { body: {} });
  const entropy = randomId(SECRET_BYTES);
  const body: TableRequest = {
    headers,
    name: namePreference.get() || undefined,
    seat: players.findIndex(({ kind }) => kind === 'person') + 1,
    computers: players.flatMap((player, index) =>
      player.kind === 'computer' ? [{ level: player.level, style: player.style, seat: index + 1 }] : [],
    ),
    clock,
    commitment,
    entropy,
  };
  const { id, token } = await ask<SeatGrant>('tables', { body });
  amendTicket(id, { token, commitment, entropy });
  return id;
}

export async function sitDown({ id, commitment }: TableState): Promise<void> {
  const held = ticketFor(id);
  const { key, entropy } = amendTicket(id, {
    commitment: held.commitment ?? commitment,
    key: held.key ?? randomId(SECRET_BYTES),
    entropy: held.entropy ?? randomId(SECRET_BYTES),
  });
  const body: SeatRequest = { name: namePreference.get() || undefined, key, entropy };
  const { token } = await ask<SeatGrant>(tablePath(id, 'seats'), { body });
  amendTicket(id, { token });
}

/** Adds entropy to the following game now, since the next game of a match opens without asking. */
export async function prepareFollowing({ id, nextCommitment }: TableState): Promise<void> {
  const send = async () => {
    const { token, following } = ticketFor(id);
    if (following) return;
    const entropy = randomId(SECRET_BYTES);
    await ask(tablePath(id, 'entropy'), { token, body: { entropy } });
    amendTicket(id, { following: { commitment: nextCommitment, entropy } });
  };
  // Two tabs must not each send their own. Locks are missing on plain HTTP, where only a tie in time could clash.
  await (navigator.locks?.request(`narhall:entropy:${id}`, send) ?? send());
}

/** Hands this table's token and promise on to the table that follows it. */
export function carryOver(id: string, next: string): void {
  const { token, following } = ticketFor(id);
  if (token && !ticketFor(next).token) amendTicket(next, { token, ...following });
}
