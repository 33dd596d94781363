import { setTimeout as sleep } from 'node:timers/promises';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SECOND } from '../../core/clock.ts';
import { LIMITS } from '../../core/protocol.ts';
import { ApiError } from '../errors.ts';
import type { Venue } from '../venue.ts';
import { Connection } from './connection.ts';
import { MOST_SOCKETS, SocketLimits } from './limits.ts';

const CHECK_EVERY = 20 * SECOND;
const CLOSE_WITHIN = SECOND;
const SERVICE_RESTART = 1012;

export interface SocketOptions {
  readonly publicUrl?: string;
  readonly rateLimits: boolean;
}

/** Only browsers send an origin, and only a page on another site needs keeping out. */
function isOwnOrigin({ headers, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true;
  const origin = URL.parse(headers.origin);
  if (!origin) return false;
  return origin.host === host.toLowerCase() || origin.origin === URL.parse(publicUrl ?? '')?.origin;
}

/** Answers the actions in hand, then tells each client to come back. */
async function sendAway(app: FastifyInstance, venue: Venue): Promise<void> {
  const { clients } = app.websocketServer;
  for (const socket of clients) socket.pause();
  await venue.hall.drain();
  await sleep(0);
  for (const socket of clients) {
    socket.close(SERVICE_RESTART);
    socket.resume();
  }
  setTimeout(() => {
    for (const socket of clients) socket.terminate();
  }, CLOSE_WITHIN).unref();
}

export async function tableSockets(
  app: FastifyInstance,
  venue: Venue,
  options: SocketOptions,
): Promise<void> {
  const connections = new Set<Connection>();
  const limits = options.rateLimits ? new SocketLimits() : null;
  setInterval(() => {
    for (const connection of connections) connection.checkAlive();
  }, CHECK_EVERY).unref();

  await app.register(websocket, {
    options: { maxPayload: LIMITS.messageBytes },
    preClose: () => sendAway(app, venue),
    // The library has already closed the socket, with the code that says why.
    errorHandler: (_error, socket) => setTimeout(() => socket.terminate(), CLOSE_WITHIN).unref(),
  });

  async function preValidation(request: FastifyRequest): Promise<void> {
    if (!request.ws) throw new ApiError(400, 'malformed', 'This route is a WebSocket.');
    if (isOwnOrigin(request, options.publicUrl)) return;
    throw new ApiError(403, 'foreign-origin', "A page may open a socket only from the app's own address.");
  }

  app.get<{ Params: { id: string } }>(
    '/api/tables/:id/socket',
    { websocket: true, preValidation },
    (socket, request) => {
      const address = rateLimit.normalizeIP(request.ip ?? '');
      const connection = new Connection(
        venue,
        socket,
        request.socket,
        request.params.id,
        () => limits?.spend(address) ?? 0,
      );
      connections.add(connection);
      socket.on('close', () => {
        connections.delete(connection);
        limits?.close(address);
      });
      if (limits && !limits.open(address)) {
        connection.turnAway(
          new ApiError(429, 'too-fast', `An address may have ${MOST_SOCKETS} sockets open.`),
        );
        setTimeout(() => socket.terminate(), CLOSE_WITHIN).unref();
      }
    },
  );
}
