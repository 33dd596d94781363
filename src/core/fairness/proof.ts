import type { Headers } from '../headers.ts';
import { commitmentTo, DERIVATION } from './derive.ts';

/** What a record says about its chance, in lower case. What it leaves out is empty. */
export interface Proof {
  readonly derivation: string;
  readonly commitment: string;
  readonly seed: string;
  entropyOf(seat: number): string;
}

export function isProofHeader(name: string): boolean {
  return /^(chance|commitment|seed|entropy\d+)$/i.test(name);
}

/** For a game under way, which gives nothing away. */
export function promiseHeaders(commitment: string): Headers {
  return { Chance: DERIVATION, Commitment: commitment };
}

/** For a finished game. `entropy` is by seat. */
export function proofHeaders(seed: string, entropy: readonly string[]): Headers {
  const given = entropy.flatMap((text, index) => (text ? [[`Entropy${index + 1}`, text]] : []));
  return { ...promiseHeaders(commitmentTo(seed)), Seed: seed, ...Object.fromEntries(given) };
}

export function readProof(headers: Headers): Proof {
  const values = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  const read = (name: string) => (values.get(name) ?? '').trim().toLowerCase();
  return {
    derivation: read('chance'),
    commitment: read('commitment'),
    seed: read('seed'),
    entropyOf: (seat) => read(`entropy${seat}`),
  };
}
