import type { Writable } from 'node:stream';
import type { RawData, WebSocket } from 'ws';
import { SECOND } from '../../core/clock.ts';
import { SPECTATOR } from '../../core/game.ts';
import { type ActionRequest, CLOSE_BASE, type ServerMessage } from '../../core/protocol.ts';
import type { Watcher } from '../audience.ts';
import { ApiError, asApiError } from '../errors.ts';
import { playRequest } from '../table/play.ts';
import type { Room } from '../table/room.ts';
import type { Venue } from '../venue.ts';
import { type Caller, identify, sitterFor, viewpointOf } from './caller.ts';
import { tooFast } from './limits.ts';
import { checked, clientMessage } from './messages.ts';

const HELLO_WITHIN = 10 * SECOND;
/** What may wait for a reader, besides its first table, which can hold a whole game's events. */
const MOST_UNREAD_BYTES = 512 * 1024;

function malformed(message: string): ApiError {
  return new ApiError(400, 'malformed', message);
}

function parse(data: RawData): unknown {
  try {
    return JSON.parse(String(data));
  } catch {
    throw malformed('A message must be JSON.');
  }
}

/** One socket on one table. */
export class Connection implements Watcher {
  seat = SPECTATOR;
  readonly #venue: Venue;
  readonly #socket: WebSocket;
  /** The connection beneath the socket. */
  readonly #wire: Writable;
  readonly #table: string;
  /** Counts a message against its address, and returns how long it should have waited. */
  readonly #spend: () => number;
  #helloTimer: NodeJS.Timeout | undefined;
  /** Settles when `hello` has been answered, to whether it was welcome. */
  #greeted: Promise<boolean> | null = null;
  #caller: Caller = null;
  #room: Room | null = null;
  #step = 0;
  #chatLines = 0;
  #allowedUnread = 0;
  #heard = true;

  constructor(venue: Venue, socket: WebSocket, wire: Writable, table: string, spend: () => number) {
    this.#venue = venue;
    this.#socket = socket;
    this.#wire = wire;
    this.#table = table;
    this.#spend = spend;
    this.#helloTimer = setTimeout(() => this.turnAway(malformed('No hello came.')), HELLO_WITHIN);
    socket.on('message', (data) => this.#receive(data));
    socket.on('pong', () => {
      this.#heard = true;
    });
    // Each ping is answered, so a flood of them would pile up like any other.
    socket.on('ping', () => (spend() > 0 ? socket.terminate() : this.#isKeepingUp()));
    socket.on('close', () => {
      clearTimeout(this.#helloTimer);
      if (this.#room) venue.audience.remove(this.#room, this);
    });
  }

  show(room: Room): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const table = this.#venue.stateFor(room, {
      seat: this.seat,
      step: this.#step,
      chatLines: this.#chatLines,
    });
    this.#step = table.step;
    this.#chatLines = room.chat.length;
    const sent = this.#send({ type: 'table', now: Date.now(), table });
    this.#allowedUnread ||= sent;
  }

  /** Ends a socket that has not answered since the last check, as when a phone has left the network. */
  checkAlive(): void {
    if (this.#heard) this.#socket.ping();
    else this.#socket.terminate();
    this.#heard = false;
  }

  turnAway(error: unknown): void {
    this.#socket.close(CLOSE_BASE + this.#refuse(error));
  }

  #receive(data: RawData): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const wait = this.#spend();
    let id: string | undefined;
    try {
      const message = checked(clientMessage, parse(data));
      id = message.type === 'act' ? message.id : undefined;
      if (wait > 0) throw tooFast(wait);
      if (message.type === 'hello') {
        if (this.#greeted) throw malformed('hello comes only once.');
        this.#greeted = this.#greet(message.token, message.since);
      } else if (!this.#greeted) throw malformed('hello comes first.');
      else if (message.type === 'act') void this.#act(message);
      else this.#send({ type: 'pong', now: Date.now() });
    } catch (error) {
      if (this.#greeted && (wait === 0 || id !== undefined)) this.#refuse(error, id);
      else this.turnAway(error);
    }
  }

  async #greet(token: string | null | undefined, since: number): Promise<boolean> {
    const { database, hall, audience } = this.#venue;
    clearTimeout(this.#helloTimer);
    this.#helloTimer = undefined;
    try {
      this.#caller = await identify(database.queries, token);
      const room = await hall.read(this.#table);
      this.seat = viewpointOf(room, this.#caller);
      if (this.#socket.readyState !== this.#socket.OPEN) return false;
      this.#room = room;
      this.#step = since;
      audience.add(room, this);
      return true;
    } catch (error) {
      this.turnAway(error);
      return false;
    }
  }

  async #act(request: ActionRequest): Promise<void> {
    if (!(await this.#greeted)) return;
    try {
      await this.#venue.hall.change(this.#table, (room, now) =>
        playRequest(room, sitterFor(room, this.#caller).seat, request, now),
      );
      this.#send({ type: 'ack', id: request.id });
    } catch (error) {
      this.#refuse(error, request.id);
    }
  }

  #refuse(error: unknown, id?: string): number {
    const { status, failure } = asApiError(error);
    this.#send({ type: 'error', id, status, ...failure });
    return status;
  }

  /** A reader who falls behind is dropped. Reconnecting costs them one table instead of every one since. */
  #isKeepingUp(): boolean {
    const keepingUp = this.#socket.bufferedAmount <= this.#allowedUnread + MOST_UNREAD_BYTES;
    if (!keepingUp) this.#socket.terminate();
    return keepingUp;
  }

  /** Returns the message's length. */
  #send(message: ServerMessage): number {
    const text = JSON.stringify(message);
    if (!this.#wire.writableCorked) {
      // A table and the acknowledgement after it then leave in one system call.
      this.#wire.cork();
      process.nextTick(() => this.#wire.uncork());
    }
    if (this.#isKeepingUp()) this.#socket.send(text);
    return text.length;
  }
}
