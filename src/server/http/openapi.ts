import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema, FastifyServerOptions } from 'fastify';
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from 'fastify-type-provider-zod';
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

/** It must come before any route that it is to describe. */
export async function describeApi(app: FastifyInstance): Promise<void> {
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
