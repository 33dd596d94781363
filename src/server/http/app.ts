import { IncomingMessage } from 'node:http';
import rateLimit from '@fastify/rate-limit';
import fastify, { type FastifyError, type FastifyReply, type FastifyRequest } from 'fastify';
import { SECOND } from '../../core/clock.ts';
import { LIMITS } from '../../protocol/constants.ts';
import { ApiError, malformed, refusal } from '../domain/errors.ts';
import type { Services } from '../services/services.ts';
import { invitationBase } from './address.ts';
import { serveApi } from './api.ts';
import { clubRoutes } from './club-routes.ts';
import { asApiError } from './connection.ts';
import { RATES, tooFast } from './limits.ts';
import { keepMetrics } from './metrics.ts';
import { describeApi, schemaController } from './openapi.ts';
import { operatorRoutes } from './operator-routes.ts';
import { servePages } from './pages.ts';
import { serveSockets } from './sockets.ts';
import { tableRoutes } from './table-routes.ts';
import { tournamentRoutes } from './tournament-routes.ts';

const REQUEST_WITHIN = 30 * SECOND;

/**
 * Node hands every request with an Upgrade header to the WebSocket code, and leaves its body unread. Java's
 * HttpClient and `curl --http2` offer h2c that way. A server may ignore the offer, so this request hides it.
 */
class UpgradesOnlyToWebSocket extends IncomingMessage {
  /** Node sets `upgrade` in its own constructor, before a field of this class could exist. */
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === 'CONNECT' || /websocket/i.test(this.headers.upgrade ?? ''));
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

function isApi({ routeOptions }: FastifyRequest): boolean {
  return routeOptions.url?.startsWith('/api/') ?? false;
}

/** Gives Fastify's own errors the same form as the rest. */
function translate(error: FastifyError): ApiError {
  const { statusCode = 500 } = error;
  if (statusCode === 413) return refusal(413, 'too-large', { most: LIMITS.messageBytes });
  if (statusCode >= 500) return asApiError(error);
  if (/^FST_ERR_CTP/.test(error.code)) return malformed('The body must be JSON.');
  const status = [404, 414].includes(statusCode) ? 404 : 400;
  return new ApiError(status, { code: 'malformed', message: 'The request cannot be read.' });
}

function answerError(error: FastifyError, _request: unknown, reply: FastifyReply): void {
  const { status, failure } = translate(error);
  reply.code(status).send(failure);
}

export async function buildApp(services: Services) {
  const { config } = services;
  const app = fastify({
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: REQUEST_WITHIN,
    http: {
      IncomingMessage: UpgradesOnlyToWebSocket,
      // Node goes by the longer of its two limits, and by default looks for late requests only every 30 s.
      headersTimeout: REQUEST_WITHIN,
      connectionsCheckingInterval: SECOND,
    },
    trustProxy: config.trustProxy ?? false,
    // Requests that are already on their way at shutdown are served.
    return503OnClosing: false,
    frameworkErrors: answerError,
    schemaController,
  });
  // Tokens are never cookies, so nothing is gained by insisting on a content type, and `curl -d` just works.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (request, body: string, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => Promise.reject(refusal(404, 'not-found')));
  app.addHook('onRequest', (request, reply, done) => {
    if (isApi(request)) reply.header('Cache-Control', 'no-store');
    done();
  });
  if (config.rateLimits) {
    await app.register(rateLimit, {
      ...RATES.requests,
      // Installing the app fetches many files at once, and a whole club may do so together.
      allowList: (request) => !isApi(request),
      errorResponseBuilder: (_request, { ttl }) => tooFast(ttl),
    });
  }

  const readMetrics = keepMetrics(app, services);
  const readOpenApi = describeApi(app);
  await serveSockets(app, services);
  await servePages(app);
  serveApi(app, services, {
    async 'GET /health'() {
      if (!(await services.clock.isHealthy())) throw refusal(503, 'unavailable', { why: 'health' });
      return { ok: true, tables: services.tables.size, sockets: app.websocketServer.clients.size };
    },
    'GET /server': async () => ({ ...invitationBase(app.server, config), claimAfter: config.claimAfter }),
    'GET /openapi.json': readOpenApi,
    'GET /metrics': readMetrics,
    ...operatorRoutes(services),
    ...tableRoutes(services),
    ...clubRoutes(services),
    ...tournamentRoutes(services),
  });
  return app;
}
