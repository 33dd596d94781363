const PREFIX = 'narhall:table:';
const TICKET_VERSION = 1;

/** What this browser keeps to check an online table's chance. */
export interface Ticket {
  readonly id: string;
  /** The first commitment that was shown, and the entropy that the server then took. */
  readonly commitment?: string;
  readonly entropy?: string;
  /** The same for the game that follows this one. */
  readonly following?: { readonly commitment: string; readonly entropy: string };
  /** In a tournament's own ticket: the commitment of each pairing's first game, by round and slot. */
  readonly pairings?: readonly (readonly string[])[];
}

/** Tickets that storage would not take. They last until the page closes. */
const unstored = new Map<string, Ticket>();

export function ticketFor(id: string): Ticket {
  try {
    return unstored.get(id) ?? { ...JSON.parse(localStorage.getItem(PREFIX + id) ?? '{}'), id };
  } catch {
    return { id };
  }
}

export function amendTicket(id: string, change: Partial<Ticket>): void {
  const ticket = { ...ticketFor(id), ...change, id };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: TICKET_VERSION, ...ticket }));
    unstored.delete(id);
  } catch {
    unstored.set(id, ticket);
  }
}

export function listTickets(): Ticket[] {
  const ids = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds none.
  }
  return [...ids].map(ticketFor);
}
