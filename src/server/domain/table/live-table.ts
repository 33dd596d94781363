import { entryOf } from '../../../catalogue/games.ts';
import type { Clock, TimeControl } from '../../../core/clock.ts';
import type { ComputerPlayer } from '../../../core/computer.ts';
import { commitmentTo } from '../../../core/fairness/derive.ts';
import { type Outcome, type Seat, SPECTATOR } from '../../../core/game.ts';
import type { Headers } from '../../../core/headers.ts';
import { begin, type Position, resultOf, seatsToAct } from '../../../core/position.ts';
import { must } from '../../../core/result.ts';
import type { Table } from '../../../core/table.ts';
import { CALLED_OFF } from '../../../protocol/constants.ts';
import type { ChatLine, TableState, TournamentPlace } from '../../../protocol/tables.ts';
import { Log, type LogBatch } from './log.ts';
import { merged } from './merged.ts';

/** A table's place in a tournament. */
export interface TablePairing extends TournamentPlace {
  /** The ids of the entrants, by seat. */
  readonly entrants: readonly string[];
  /** It can end with no winner, as it cannot in a knockout. */
  readonly mayBeLevel?: boolean;
}

/** What is fixed when a table opens. It is stored as JSON, so a new key must be optional or come by migration. */
export interface Setup {
  readonly headers: Headers;
  readonly joinable: boolean;
  readonly control: TimeControl | null;
  readonly seed: string;
  readonly nextSeed: string;
  readonly listed?: boolean;
  readonly rated?: boolean;
  readonly pairing?: TablePairing;
  /** The only player who may take the free seat. */
  readonly challenged?: string;
  /** It opened by itself, as a later game of a match. */
  readonly continuesMatch?: boolean;
  /** The host's own time for people to arrive in, in place of the usual. */
  readonly arriveWithin?: number;
}

/** What changes at a table and is not in its record. It is stored likewise. Times are service time. */
export interface Status extends Omit<Table, 'node'> {
  readonly started: boolean;
  /** The clients' ids for the latest offers and answers, which leave no line of theirs in the log. */
  readonly offerRequests: readonly string[];
  readonly clock: Clock | null;
  readonly playedAt: number;
  readonly rematch: readonly Seat[];
  readonly nextEntropy: Readonly<Record<Seat, string>>;
  readonly next: string | null;
  /** The people who have not arrived, and until when a table with a clock waits for them. */
  readonly absent?: readonly Seat[];
  readonly arriveBy?: number;
  /** Those who went out of the game without having arrived. */
  readonly noShows?: readonly Seat[];
  /** The game is over, though its record is unfinished. */
  readonly calledOff?: boolean;
  /** For lists, which replay no game. */
  readonly out?: readonly Seat[];
  /** By seat, the highest resignation that a computer has offered in this game. */
  readonly computerOffered?: Readonly<Record<Seat, number>>;
  /** The step at which a computer last offered a tie. */
  readonly computerTieStep?: number;
  /** Closed to newcomers since it opened. */
  readonly closed?: boolean;
  /** It left the lobby while it waited, because its host had gone. */
  readonly unlisted?: boolean;
  /** It was called off by the player whom it challenged. */
  readonly declined?: boolean;
  readonly rematchUntil?: number;
  readonly rematchEnded?: TableState['rematchEnded'];
}

export interface Occupant {
  readonly seat: Seat;
  /** Exactly one of `player` and `computer` is set. */
  readonly player: string | null;
  readonly computer: ComputerPlayer | null;
  readonly name: string | null;
  /** Someone else had that name, or one like it, first. */
  readonly lookalike?: boolean;
  readonly entropy: string;
  readonly keyHash: string | null;
}

/** A change to a table is worked out first, then stored as a whole, and only then applied in memory. */
export interface Change {
  readonly status?: Partial<Status>;
  readonly played?: LogBatch;
  readonly seated?: readonly Occupant[];
  /** A seat given up before the start. Its chat goes with it. */
  readonly vacated?: Seat;
  readonly said?: ChatLine;
  /** The next game, which opens in the same transaction. */
  readonly follows?: NewTable;
}

/** A table that is not stored yet, with the change that seats its first players. */
export interface NewTable {
  readonly table: LiveTable;
  readonly change: Change;
}

/** What a table's state depends on besides the table. */
export interface ViewContext {
  /** The seat of each open socket, on any server. */
  readonly present: readonly Seat[];
  readonly claimAfter: number;
  /** Added to service time, it gives the time of day. */
  readonly downtime: number;
}

/** The seat that asks for a change, with the table as it stands at `now`, in service time. */
export interface Acting {
  readonly table: LiveTable;
  readonly seat: Seat;
  readonly now: number;
}

export type SeatContext = Acting & ViewContext;

const UNSTARTED: Status = {
  started: false,
  offers: [],
  offerRequests: [],
  clock: null,
  playedAt: 0,
  rematch: [],
  nextEntropy: {},
  next: null,
};

/** A server's copy of one stored table, secrets and all. */
export class LiveTable {
  readonly id: string;
  readonly setup: Setup;
  readonly createdAt: number;
  readonly commitment: string;
  readonly nextCommitment: string;
  readonly log: Log;
  /** Lines are added to it. After an erasure it is another array. */
  chat: ChatLine[] = [];
  /** 0 until it is stored. */
  revision = 0;
  status = UNSTARTED;
  /** It is another array whenever a seat or a name changes. */
  occupants: readonly Occupant[] = [];

  constructor(id: string, setup: Setup, createdAt: number) {
    this.id = id;
    this.setup = setup;
    this.createdAt = createdAt;
    this.commitment = commitmentTo(setup.seed);
    this.nextCommitment = commitmentTo(setup.nextSeed);
    this.log = new Log(must(begin(entryOf({ id: setup.headers.Game }).game, setup.headers)));
  }

  get position(): Position {
    return this.log.position;
  }

  get result(): Outcome | null {
    return resultAt(this.status, this.position);
  }

  get awaited(): Seat[] {
    return awaitedAt(this.status, this.position);
  }

  get stillIn(): Seat[] {
    return this.position.game.stillIn(this.position.state);
  }

  /** Every seat of the game so far, taken or not. */
  get seats(): Seat[] {
    const { game, state } = this.position;
    return Array.from({ length: game.seats(state) }, (_, index) => index + 1);
  }

  occupantAt(seat: Seat): Occupant | undefined {
    return this.occupants.find((occupant) => occupant.seat === seat);
  }

  /** A spectator's, if the player has none here. */
  seatOf(player: string | null | undefined): Seat {
    return this.occupants.find((occupant) => player && occupant.player === player)?.seat ?? SPECTATOR;
  }

  /** The table as a change would leave it, as far as deciding and storing that change need to know. */
  after({ status: changed, played, seated = [], vacated }: Change): Snapshot {
    const status = merged(this.status, changed);
    const position = played?.position ?? this.position;
    const staying = vacated ? this.occupants.filter(({ seat }) => seat !== vacated) : this.occupants;
    const occupants = seated.length > 0 ? staying.concat(seated) : staying;
    return {
      status,
      position,
      occupants,
      result: resultAt(status, position),
      awaited: awaitedAt(status, position),
    };
  }

  apply(change: Change, { status, occupants } = this.after(change)): void {
    const { played, vacated, said } = change;
    this.revision++;
    this.status = status;
    this.occupants = occupants;
    if (vacated) this.chat = this.chat.map((line) => (line.seat === vacated ? { ...line, text: '' } : line));
    if (played) this.log.append(played);
    if (said) this.chat.push(said);
  }
}

export type Snapshot = Pick<LiveTable, 'status' | 'position' | 'occupants' | 'result' | 'awaited'>;

function resultAt(status: Status, position: Position): Outcome | null {
  return status.calledOff ? CALLED_OFF : resultOf(position);
}

function awaitedAt(status: Status, position: Position): Seat[] {
  return status.started && !status.calledOff ? seatsToAct(position) : [];
}
