import type { Failure } from '../../core/protocol.ts';

const PATIENCE_MS = 20_000;

/** The server said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  readonly code: string;

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
  }
}

export interface Call {
  readonly method?: 'GET' | 'POST' | 'DELETE';
  readonly body?: object;
  readonly token?: string;
  /** The answer may take any time to arrive. */
  readonly long?: boolean;
}

export async function request(
  path: string,
  { body, token, long, method = body ? 'POST' : 'GET' }: Call = {},
): Promise<Response> {
  const headers = {
    ...(body && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const signal = long ? undefined : AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal }).catch(
    () => null,
  );
  if (response?.ok) return response;
  const failure = await response?.json().catch(() => null);
  throw failure?.code
    ? new Refused(failure)
    : new Error('No Narhall server answers. Check your connection and try again.');
}

export async function ask<Answer>(path: string, call?: Call): Promise<Answer> {
  return (await request(path, call)).json();
}

function pathsUnder(folder: string) {
  return (id: string, rest = '') => `${folder}/${encodeURIComponent(id)}${rest && `/${rest}`}`;
}

export const tablePath = pathsUnder('tables');
export const tournamentPath = pathsUnder('tournaments');
