import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { findGame } from '../../src/catalogue/games.ts';
import { randomAction } from '../../src/core/position.ts';
import { seededRng } from '../../src/core/rng.ts';
import { startServer } from '../support/server.ts';

export const UNLIMITED = { NARHALL_RATE_LIMITS: 'off' };
/** One man each, already past the other: over in a few turns. */
export const SHORT_NARD = { Game: 'nard', Position: '12:1 / 12:1' };

/** No few turns can end it, whatever is dealt. */
export const LONG_NAR = { Game: 'nar', Tokens: '20', Goal: '40' };

/** A server for one test. */
export async function ownServer(options = {}) {
  const server = await startServer({ env: UNLIMITED, ...options });
  onTestFinished(() => server.stop());
  return server;
}

/** Retries until it holds. The limit only ends a hang. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 50 });
}

export async function call(server, method, path, { body, token, headers } = {}) {
  const response = await fetch(`${server.url}/api/${path}`, {
    method,
    headers: { ...(token ? { Authorization: `Bearer ${token}` } : {}), ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, body: isJson ? JSON.parse(text) : text, text };
}

export async function succeeds(answer, status = 200) {
  const got = await answer;
  expect(got.status, got.text).toBe(status);
  return got.body;
}

export async function fails(answer, status, code) {
  expect(await answer).toMatchObject({ status, body: { code, message: expect.any(String) } });
}

/** A seat, or without a token a spectator, at a table on a server. */
export function guest(server, { id, seat = 0, token = undefined }) {
  const self = {
    id,
    seat,
    token,
    at: (table) => guest(server, { id: table, token }),
    via: (other) => guest(other, { id, seat, token }),
    get: (path = '') => call(server, 'GET', `tables/${id}${path}`, { token }),
    post: (path, body = {}) => call(server, 'POST', `tables/${id}/${path}`, { token, body }),
    delete: (path) => call(server, 'DELETE', `tables/${id}/${path}`, { token }),
    state: (query = '') => succeeds(self.get(query)),
    act: (action, step, request = randomUUID()) => self.post('actions', { id: request, step, action }),
    play: async (action) => succeeds(self.act(action, (await self.state()).step)),
    sit: async (body = {}) => guest(server, await succeeds(self.post('seats', body), 201)),
    connect: (since) => connect(server, id, { type: 'hello', token, since }),
  };
  return self;
}

export async function makeTable(server, headers, options = {}) {
  return guest(
    server,
    await succeeds(call(server, 'POST', 'tables', { body: { headers, ...options } }), 201),
  );
}

/** Both seats of a started game, in the order of their seats. */
export async function seatTwo(server, headers = { Game: 'nard' }, options = {}) {
  const host = await makeTable(server, headers, options);
  return [host, await host.sit()];
}

/** The guest who is awaited first, then the others, with what the first one sees. */
export async function byTurn(guests) {
  const { awaited } = await guests[0].state();
  const mover = guests.find(({ seat }) => seat === awaited[0]);
  const state = await mover.state();
  const others = guests.filter((other) => other !== mover);
  return { mover, waiter: others[0], others, state, step: state.step, action: anyAction(state) };
}

export function anyAction(state) {
  if (state.legal[state.seat].includes('keep')) return 'keep';
  return randomAction(findGame(state.headers.Game).game, state.view, seededRng(state.step));
}

/** Plays these guests' turns until the game ends or reaches `step`, waiting for any other seat. */
export async function playOn(guests, step = Number.POSITIVE_INFINITY) {
  let state = await guests[0].state();
  while (!state.result && state.step < step) {
    const mover = guests.find(({ seat }) => state.awaited.includes(seat));
    if (!mover) await sleep(20);
    if (mover?.seat !== state.seat) state = await (mover ?? guests[0]).state();
    else state = await succeeds(mover.act(anyAction(state), state.step));
  }
  return state;
}

export function socketUrl(server, id) {
  return `${server.url.replace('http', 'ws')}/api/tables/${id}/socket`;
}

/** An open socket that keeps all it is sent. With a `hello`, it resolves once that has been answered. */
export function connect(server, id, hello = undefined, options = {}) {
  return openLine(socketUrl(server, id), hello, options);
}

/** Follows the lobby or a tournament. */
export async function follow(server, path) {
  const line = await openLine(`${server.url.replace('http', 'ws')}/api/${path}/socket`);
  const latest = () => line.messages.findLast(({ type }) => type === 'state')?.state;
  return { ...line, latest, sees: (expected) => eventually(() => expect(latest()).toMatchObject(expected)) };
}

async function openLine(url, hello = undefined, options = {}) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  const line = {
    socket,
    messages,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    send: (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    tables: () => messages.flatMap(({ table }) => table ?? []),
    latest: () => line.tables().at(-1),
    events: () => line.tables().flatMap(({ events }) => events),
    sees: (expected) => eventually(() => expect(line.latest()).toMatchObject(expected)),
    /** Sends a message, and resolves to the next that is not a table or a state. */
    async ask(message) {
      const from = messages.length;
      line.send(message);
      const answer = () => messages.slice(from).find(({ table, state }) => !table && !state);
      while (!answer()) await once(socket, 'message');
      return answer();
    },
  };
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  socket.on('error', () => {});
  await once(socket, 'open');
  if (hello) {
    line.send(hello);
    if (messages.length === 0) await once(socket, 'message');
  }
  return line;
}
