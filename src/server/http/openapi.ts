import fastify, {
  type FastifyInstance,
  type FastifySchema,
  type FastifyServerOptions,
  type RouteOptions,
} from 'fastify';
import { z } from 'zod';
import * as club from '../../protocol/club.ts';
import * as operator from '../../protocol/operator.ts';
import { ClientMessage } from '../../protocol/requests.ts';
import type { Route } from '../../protocol/routes.ts';
import * as tables from '../../protocol/tables.ts';

const BEARER: Record<string, string[]> = { token: [] };
const SECURITY = { none: [], optional: [{}, BEARER], required: [BEARER], operator: [BEARER] };

/** Zod would forbid other keys in an answer, but a later release may add some. */
const override: z.core.ToJSONSchemaParams['override'] = ({ zodSchema, jsonSchema }) => {
  if (zodSchema instanceof z.ZodObject && !zodSchema.def.catchall) delete jsonSchema.additionalProperties;
};

/** Fastify is given the schemas only to describe them, so it need not load its own compilers. */
export const schemaController = {
  compilersFactory: {
    buildValidator: () => () => () => true,
    buildSerializer: () => () => (answer: unknown) => JSON.stringify(answer),
  },
} as unknown as FastifyServerOptions['schemaController'];

/** Notes the routes that are added from now on, and returns how to describe them. The libraries load only then. */
export function describeApi(app: FastifyInstance): () => Promise<object> {
  const routes: RouteOptions[] = [];
  app.addHook('onRoute', ({ method, url, schema, handler }) => {
    if (method !== 'HEAD') routes.push({ method, url, schema, handler });
  });
  let document: Promise<object> | undefined;
  return () => {
    document ??= documentOf(routes);
    return document;
  };
}

async function documentOf(routes: readonly RouteOptions[]): Promise<object> {
  const { default: swagger } = await import('@fastify/swagger');
  const { createJsonSchemaTransform, createJsonSchemaTransformObject } = await import(
    'fastify-type-provider-zod'
  );
  const app = fastify({ schemaController });
  for (const [id, schema] of Object.entries({ ...tables, ...club, ...operator, ClientMessage }))
    z.globalRegistry.add(schema, { id });
  const description = "Times are the server's, in milliseconds. Any answer to a body may add `warnings`.";
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Narhall', version: '1', description },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: createJsonSchemaTransform({ zodToJsonConfig: { override } }),
    transformObject(document) {
      const page = createJsonSchemaTransformObject({ zodToJsonConfig: { override } })(document);
      // Each named schema gets a twin for input, but only a socket's messages are ever sent by name.
      const { schemas } = (page as { components: { schemas: Record<string, object> } }).components;
      schemas.ClientMessage = schemas.ClientMessageInput;
      for (const id of Object.keys(schemas)) if (id.endsWith('Input')) delete schemas[id];
      return page;
    },
  });
  for (const route of routes) app.route(route);
  await app.ready();
  return app.swagger();
}

export function schemaOf(method: string, { summary, token, status, input, answer }: Route): FastifySchema {
  const success = answer instanceof z.ZodString ? { content: { 'text/plain': { schema: answer } } } : answer;
  const given = input && method !== 'DELETE' && { [method === 'GET' ? 'querystring' : 'body']: input };
  return {
    summary: token === 'operator' ? `Operator: ${summary}` : summary,
    security: SECURITY[token],
    ...given,
    response: { [status]: success, default: tables.Failure },
  };
}
