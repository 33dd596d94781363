import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Seat } from '../../core/game.ts';
import { viewOf } from '../../core/position.ts';
import { type EarlierView, LIMITS, type TableState } from '../../core/protocol.ts';
import { ApiError, conflict } from '../errors.ts';
import { promiseSeed } from '../storage/commitments.ts';
import { exportRecord } from '../table/export.ts';
import { addNextEntropy, askRematch, declineRematch } from '../table/following.ts';
import { claim, declineTie, playRequest } from '../table/play.ts';
import type { Change, Room } from '../table/room.ts';
import { computerArrival, takeSeat } from '../table/seating.ts';
import type { Venue } from '../venue.ts';
import { makeTable, sitDown } from './arrivals.ts';
import { bearerToken, identify, sitterFor, viewpointOf } from './caller.ts';
import { RATES } from './limits.ts';
import * as shapes from './messages.ts';

type AtTable = { Params: { id: string } };
type Request = FastifyRequest<AtTable>;

/** What a route needs to work out a seat's change. */
interface Asked<Body> {
  readonly room: Room;
  readonly seat: Seat;
  readonly player: string;
  readonly body: Body;
  readonly now: number;
}

const TABLE = '/api/tables/:id';

function bodyOf<Body>(request: FastifyRequest, shape: z.ZodType<Body>): Body {
  return shapes.checked(shape, request.body === undefined ? {} : request.body);
}

function callerOf({ database }: Venue, request: FastifyRequest) {
  return identify(database.queries, bearerToken(request.headers.authorization));
}

function say({ room, seat, body }: Asked<{ text: string }>): Change {
  const number = room.chat.length + 1;
  if (number > LIMITS.chatLines)
    throw conflict('chat-full', `A table holds ${LIMITS.chatLines} lines of chat.`);
  return { said: { number, seat, step: room.position.step, text: body.text } };
}

export function tableRoutes(app: FastifyInstance, venue: Venue): void {
  arrivalRoutes(app, venue);
  readingRoutes(app, venue);
  seatRoutes(app, venue);
}

function arrivalRoutes(app: FastifyInstance, venue: Venue): void {
  const limited = () => ({ config: { rateLimit: RATES.tables } });
  app.post('/api/commitments', limited(), async (request, reply) => {
    bodyOf(request, shapes.emptyBody);
    return reply.code(201).send({ commitment: await promiseSeed(venue.database) });
  });
  app.post('/api/tables', limited(), async (request, reply) => {
    const grant = await makeTable(venue, bodyOf(request, shapes.tableBody));
    return reply.code(201).send(grant);
  });
  app.post<AtTable>(`${TABLE}/seats`, limited(), async (request, reply) => {
    const grant = await sitDown(venue, request.params.id, bodyOf(request, shapes.seatBody));
    return reply.code(201).send(grant);
  });
}

function readingRoutes(app: FastifyInstance, venue: Venue): void {
  async function look(request: Request) {
    const caller = await callerOf(venue, request);
    const room = await venue.hall.read(request.params.id);
    return { room, seat: viewpointOf(room, caller) };
  }

  app.get<AtTable>(TABLE, async (request) => {
    const { since } = shapes.checked(shapes.sinceQuery, request.query);
    const { room, seat } = await look(request);
    return venue.stateFor(room, { seat, step: since });
  });
  app.get<AtTable>(`${TABLE}/steps/:step`, async (request): Promise<EarlierView> => {
    const { step } = shapes.checked(shapes.stepParams, request.params);
    const { room, seat } = await look(request);
    if (step > room.position.step)
      throw new ApiError(404, 'no-such-step', 'The game has not reached that step.');
    return { step, view: viewOf(room.log.positionAt(step), seat) };
  });
  app.get<AtTable>(`${TABLE}/record`, async (request, reply) => {
    const record = exportRecord(await venue.hall.read(request.params.id));
    return reply.type('text/plain; charset=utf-8').send(record);
  });
}

function seatRoutes(app: FastifyInstance, venue: Venue): void {
  async function change<Body>(
    request: Request,
    shape: z.ZodType<Body>,
    decide: (asked: Asked<Body>) => Change | null,
  ) {
    const caller = await callerOf(venue, request);
    const room = await venue.hall.change(request.params.id, (room, now) =>
      decide({ room, ...sitterFor(room, caller), body: bodyOf(request, shape), now }),
    );
    return { room, seat: sitterFor(room, caller).seat };
  }

  function changing<Body>(shape: z.ZodType<Body>, decide: (asked: Asked<Body>) => Change | null) {
    return async (request: Request): Promise<TableState> => {
      const { room, seat } = await change(request, shape, decide);
      return venue.stateFor(room, { seat });
    };
  }

  app.post<AtTable>(`${TABLE}/actions`, async (request) => {
    let step = 0;
    const { room, seat } = await change(request, shapes.actionBody, ({ room, seat, body, now }) => {
      // A repeat gets the events again, because the first answer may never have arrived.
      step = room.log.stepOf(seat, body.id) ?? room.position.step;
      return playRequest(room, seat, body, now);
    });
    return venue.stateFor(room, { seat, step });
  });

  const { chatBody, computerBody, emptyBody, entropyBody, nameBody, rematchBody } = shapes;
  const { claimAfter } = venue.options;
  const posts = {
    computers: changing(computerBody, ({ room, body, now }) =>
      takeSeat(room, computerArrival(room.position.game, body), now),
    ),
    name: changing(nameBody, ({ player, body }) => ({ renamed: { player, name: body.name } })),
    claim: changing(emptyBody, ({ room, seat, now }) => claim(room, seat, claimAfter, now)),
    entropy: changing(entropyBody, ({ room, seat, body }) => addNextEntropy(room, seat, body.entropy)),
  };
  for (const [path, handler] of Object.entries(posts)) app.post<AtTable>(`${TABLE}/${path}`, handler);

  const rematch = changing(rematchBody, ({ room, seat, body, now }) =>
    askRematch(room, seat, body.entropy, now),
  );
  app.post<AtTable>(`${TABLE}/rematch`, { config: { rateLimit: RATES.tables } }, rematch);
  app.post<AtTable>(`${TABLE}/chat`, { config: { rateLimit: RATES.chat } }, changing(chatBody, say));

  const deletes = {
    offers: changing(emptyBody, ({ room, seat }) => declineTie(room, seat)),
    rematch: changing(emptyBody, ({ room }) => declineRematch(room)),
  };
  for (const [path, handler] of Object.entries(deletes)) app.delete<AtTable>(`${TABLE}/${path}`, handler);
}
