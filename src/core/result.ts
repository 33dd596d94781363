/** Why something was not allowed. Programs switch on `code`; a game's words make the sentence. */
export interface Refusal {
  readonly code: string;
}

export interface Refused<R> {
  readonly ok: false;
  readonly refusal: R;
}

export type Result<T, R = Refusal> = { readonly ok: true; readonly value: T } | Refused<R>;

export function accept<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function refuse<const R extends Refusal>(refusal: R): Refused<R> {
  return { ok: false, refusal };
}

/** For results that only a bug could make a refusal. */
export function must<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.refusal)}`);
  return result.value;
}
