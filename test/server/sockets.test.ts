import { once } from 'node:events';
import { createServer, connect as dial } from 'node:net';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { startServer } from '../support/server.ts';
import {
  byTurn,
  call,
  connect,
  eventually,
  guest,
  LONG_NAR,
  makeTable,
  playOn,
  seatTwo,
  socketUrl,
  succeeds,
  UNLIMITED,
} from './client.ts';

let server = null;
beforeAll(async () => {
  const args = ['--public-url', 'https://games.example.org/hall/', '--unload-after', '0.1'];
  server = await startServer({ env: UNLIMITED, args });
});
afterAll(() => server.stop());

test('every change is pushed, with each event and chat line once', async () => {
  const host = await makeTable(server, LONG_NAR);
  const line = await host.connect();
  const other = await host.sit({ name: 'Baran' });
  await line.sees({ started: true, players: [{ connected: true }, { name: 'Baran', connected: false }] });

  const spectator = await guest(server, { id: host.id }).connect();
  await line.sees({ spectators: 1 });
  await succeeds(other.post('chat', { text: 'Good luck' }));
  const { revision } = await playOn([host, other], 30);
  for (const each of [line, spectator]) await each.sees({ revision });

  const whole = await host.state('?since=0');
  expect(line.events()).toEqual(whole.events);
  expect(line.tables().flatMap(({ chat }) => chat)).toEqual(whole.chat);
  expect(line.latest()).toEqual({ ...whole, events: expect.any(Array), chat: [] });
  expect(spectator.events()).toEqual((await guest(server, { id: host.id }).state('?since=0')).events);
});

test('a brief socket is told only the play until something else changes, and misses nothing', async () => {
  const guests = await seatTwo(server, LONG_NAR, { clock: { minutes: 10 } });
  const [host] = guests;
  const line = await connect(server, host.id, { type: 'hello', token: host.token, brief: true });
  const known = () => Object.assign({}, ...line.messages.map(({ table, play }) => table ?? play));
  const changes = [
    () => playOn(guests, 20),
    () => guests[1].post('name', { name: 'Baran' }),
    () => guests[1].connect(),
    () => playOn(guests, 30),
    async () => guests.push(await host.sit()),
    () => guests[2].act('resign'),
    () => guests[1].act('resign'),
    () => guests[1].post('rematch'),
  ];
  for (const change of changes) {
    await change();
    await eventually(async () => {
      const { clock, ...whole } = await host.state();
      expect(known()).toMatchObject({ ...whole, clock: { remaining: clock.remaining } });
    });
  }
  expect(line.messages.slice(0, 3).map(({ type }) => type)).toEqual(['table', 'play', 'play']);
});

test('an action is acknowledged after the table that shows it, or refused as over HTTP', async () => {
  const { mover, step, action } = await byTurn(await seatTwo(server));
  const line = await mover.connect();
  expect(await line.ask({ type: 'act', id: 'a', step, action })).toEqual({ type: 'ack', id: 'a' });
  expect(line.messages.at(-2).table.step).toBe(step + 2);
  const refusal = await line.ask({ type: 'act', id: 'b', step, action });
  expect(refusal).toMatchObject({ type: 'error', id: 'b', status: 409, code: 'stale' });
  expect(await line.ask({ type: 'ping' })).toMatchObject({ type: 'pong' });

  const spectator = await guest(server, { id: mover.id }).connect();
  expect(await spectator.ask({ type: 'act', id: 'c', action: 'resign' })).toMatchObject({ status: 401 });
});

test('a seat is kept on a new socket while the old one is still open', async () => {
  const { mover, waiter, step, action } = await byTurn(await seatTwo(server));
  const [old, fresh, opponent] = [await mover.connect(), await mover.connect(), await waiter.connect()];
  await fresh.ask({ type: 'act', id: 'a', step, action });
  await old.sees({ seat: mover.seat, step: step + 2 });

  const isConnected = () => opponent.latest().players[mover.seat - 1].connected;
  old.socket.close();
  await old.closed;
  await opponent.ask({ type: 'ping' });
  expect(isConnected()).toBe(true);
  fresh.socket.close();
  await eventually(() => expect(isConnected()).toBe(false));
});

/** Passes one connection on to the server, and cuts it after `allowed` bytes in one direction, past the handshake. */
async function cuttingProxy(direction, allowed) {
  const proxy = createServer((client) => {
    const upstream = dial(server.port, '127.0.0.1');
    const cut = () => [client.end(), upstream.end()];
    for (const [name, from, to] of [
      ['up', client, upstream],
      ['down', upstream, client],
    ]) {
      let left = Number.POSITIVE_INFINITY;
      from.on('error', cut).on('close', cut);
      from.on('data', (chunk) => {
        if (to.writable) to.write(chunk.subarray(0, Math.min(left, chunk.length)));
        left = name === direction && left === Number.POSITIVE_INFINITY ? allowed : left - chunk.length;
        if (left <= 0) cut();
      });
    }
  }).listen(0, '127.0.0.1');
  onTestFinished(() => proxy.close());
  await once(proxy, 'listening');
  return { url: `http://127.0.0.1:${proxy.address().port}` };
}

test.each(['up', 'down'])(
  'cut at any point %sstream, a client ends up agreeing with the server',
  async (direction) => {
    const stride = direction === 'up' ? 20 : 150;
    let acknowledged = false;
    for (let allowed = 1; !acknowledged; allowed += stride) {
      const { mover, step, action } = await byTurn(await seatTwo(server));
      const act = { type: 'act', id: 'once', step, action };
      const first = await connect(await cuttingProxy(direction, allowed), mover.id);
      first.send({ type: 'hello', token: mover.token });
      first.send(act);
      acknowledged = await new Promise((resolve) => {
        first.socket.on('message', () => first.messages.at(-1).type === 'ack' && resolve(true));
        first.socket.on('close', () => resolve(false));
      });
      first.socket.terminate();
      await first.closed;

      const second = await mover.connect(first.latest()?.step ?? 0);
      expect(await second.ask(act)).toEqual({ type: 'ack', id: 'once' });
      const truth = await mover.state('?since=0');
      expect(second.latest()).toMatchObject({ step: step + 2, view: truth.view });
      expect([...first.events(), ...second.events()]).toEqual(truth.events);
    }
  },
);

test('a hello that fails closes the socket and says why', async () => {
  const [host] = await seatTwo(server);
  expect(await (await guest(server, { id: host.id, token: 'wrong' }).connect()).closed).toBe(4401);
  expect(await (await host.at('nowhere').connect()).closed).toBe(4404);
  expect(await (await connect(server, host.id, { type: 'ping' })).closed).toBe(4400);
});

test('an oversized frame closes the socket', async () => {
  const [host] = await seatTwo(server);
  const line = await host.connect();
  line.send('x'.repeat(20_000));
  expect(await line.closed).toBe(1009);
});

test('any other message gets an error, and changes nothing', async () => {
  const { mover, state } = await byTurn(await seatTwo(server, { Game: 'narork' }));
  const line = await mover.connect();
  const words = fc.constantFrom(
    'equip',
    'place',
    'move',
    'strike',
    '1:',
    'spy',
    ',',
    'a1',
    '__proto__',
    '\0',
    '-1',
  );
  const action = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(words).map((all) => all.join(' ')),
  );
  const act = fc.record({ type: fc.constant('act'), id: fc.string(), step: fc.constant(state.step), action });
  const shaped = fc.record({
    type: fc.constantFrom('act', 'hello'),
    id: fc.jsonValue(),
    step: fc.jsonValue(),
  });
  for (const message of fc.sample(fc.oneof(fc.string(), fc.json(), shaped, act), { seed: 1, numRuns: 400 })) {
    const { type, status } = await line.ask(message);
    expect([type, status === 400 || status === 422], JSON.stringify(message)).toEqual(['error', true]);
  }
  expect((await mover.state()).revision).toBe(state.revision);
});

test("only the app's own pages may open a socket", async () => {
  const [host] = await seatTwo(server);
  for (const origin of [server.url, 'https://games.example.org']) {
    expect((await connect(server, host.id, { type: 'hello' }, { origin })).latest().id).toBe(host.id);
  }
  for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    const [error] = await once(new WebSocket(socketUrl(server, host.id), { origin }), 'error');
    expect(error.message).toContain('403');
  }
});

test('a reader who stops reading is dropped, and the others play on', async () => {
  const padding = Array.from({ length: 20 }, (_, index) => [`Note${index}`, 'x'.repeat(500)]);
  const [slow, quick] = await seatTwo(server, { Game: 'nard', ...Object.fromEntries(padding) });
  (await slow.connect()).socket.pause();
  let renamings = 0;
  while ((await succeeds(quick.post('name', { name: `Name ${renamings}` }))).players[0].connected) {
    expect(++renamings).toBeLessThan(5000);
  }
  expect((await slow.connect()).latest().players[1].name).toBe(`Name ${renamings}`);
});

test('a table that nobody watches leaves memory, and comes back whole', async () => {
  const guests = await seatTwo(server, LONG_NAR);
  await playOn(guests, 130);
  const before = [await guests[0].state('?since=0'), await guests[0].state('/steps/20')];
  const loaded = async () => (await succeeds(call(server, 'GET', 'health'))).tables;
  await eventually(async () => expect(await loaded()).toBe(0));
  expect([await guests[0].state('?since=0'), await guests[0].state('/steps/20')]).toEqual(before);
});

test('invitations use the public address', async () => {
  const info = await succeeds(call(server, 'GET', 'server'));
  expect(info).toMatchObject({ base: 'https://games.example.org/hall', localOnly: false });
});
