const PREFIX = 'narhall:table:';
const TICKET_VERSION = 1;

/** What this browser holds for one online table. */
export interface Ticket {
  readonly id: string;
  readonly token?: string;
  /** Makes sitting down repeatable, so that two tabs never take two seats. */
  readonly key?: string;
  /** The first commitment that was shown, and the entropy added after seeing it. */
  readonly commitment?: string;
  readonly entropy?: string;
  /** The same for the game that follows this one. */
  readonly following?: { readonly commitment: string; readonly entropy: string };
  readonly summary?: {
    readonly game: string;
    readonly names: readonly string[];
    readonly over: boolean;
    readonly updated: number;
  };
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

export function amendTicket(id: string, change: Partial<Ticket>): Ticket {
  const ticket = { ...ticketFor(id), ...change, id };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: TICKET_VERSION, ...ticket }));
    unstored.delete(id);
  } catch {
    unstored.set(id, ticket);
  }
  return ticket;
}

export function isTicketStored(id: string): boolean {
  return !unstored.has(id);
}

/** The latest first. */
export function listTickets(): Ticket[] {
  const ids = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds none.
  }
  return [...ids]
    .map(ticketFor)
    .sort((one, other) => (other.summary?.updated ?? 0) - (one.summary?.updated ?? 0));
}
