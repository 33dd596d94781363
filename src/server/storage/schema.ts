/** The database as the latest migration leaves it. Times are milliseconds since 1970 unless marked. */
export interface Schema {
  players: { id: string; name: string | null; created_at: number };
  tokens: { hash: string; player_id: string; created_at: number };
  /** Seeds that were promised and that no table has used yet. */
  commitments: { commitment: string; seed: string; created_at: number };
  tables: {
    id: string;
    game: string;
    /** A `Setup` as JSON. It never changes. */
    setup: string;
    /** A `Status` as JSON. */
    status: string;
    /** Every change to the table or to its rows elsewhere raises this by one, or does not happen. */
    revision: number;
    /** In service time: when some server must look at the table, for a clock or a computer seat. */
    due_at: number | null;
    created_at: number;
  };
  seats: {
    table_id: string;
    seat: number;
    /** Null for the computer, which has a level instead. */
    player_id: string | null;
    level: number | null;
    style: string | null;
    entropy: string;
    key_hash: string | null;
  };
  /** The record. Rows are only ever added. */
  actions: {
    table_id: string;
    step: number;
    /** 0 for chance. */
    seat: number;
    action: string;
    /** The client's id for the action, as JSON, which can spell text that a database cannot hold. */
    request: string | null;
  };
  chat: { table_id: string; number: number; seat: number; step: number; text: string; said_at: number };
  /** Written once, with a table's last action. */
  results: {
    table_id: string;
    winner: number | null;
    reason: string;
    points: number | null;
    ended_at: number;
  };
  /** One row, kept by `ServiceClock`. */
  service: { id: number; beat_at: number; downtime: number };
}
