// Finished records are checked against this for ever. Any change needs a new DERIVATION, kept beside this one.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Rng, rngFromWords } from '../rng.ts';
import type { Chance } from '../table.ts';

/** The value of the `Chance` header. */
export const DERIVATION = 'hmac-sha256-1';

const SECRET_BYTES = 32;
const WORD_BYTES = 4;
const PLAIN_ENTROPY = /^[\w.:+/=-]+( [\w.:+/=-]+)*$/;

/** 64 unguessable hexadecimal digits, for a seed or for a player's entropy. */
export function randomSecret(): string {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function commitmentTo(seed: string): string {
  return hashText(seed.toLowerCase());
}

/** Entropy as a record holds it: as given where it can pass through any editor unharmed, and otherwise hashed. */
export function recordedEntropy(given: string): string {
  return given === '' || PLAIN_ENTROPY.test(given) ? given : hashText(given);
}

/** The randomness for one chance event, counted from 0, given each seat's entropy. */
export function chanceStream(seed: string, entropy: readonly string[], event: number): Rng {
  const key = utf8ToBytes(seed.toLowerCase());
  const opening = [DERIVATION, ...entropy, event].join('\n').toLowerCase();
  let digest: DataView = new DataView(new ArrayBuffer(0));
  let offset = 0;
  let block = 0;
  return rngFromWords(() => {
    if (offset === digest.byteLength) {
      const bytes = hmac(sha256, key, utf8ToBytes(`${opening}\n${block++}`));
      digest = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      offset = 0;
    }
    offset += WORD_BYTES;
    return digest.getUint32(offset - WORD_BYTES);
  });
}

/** A newcomer's entropy counts from when they join, so that joining alters nothing already dealt. */
export function derivedChance(seed: string, entropyOf: (seat: number) => string): Chance {
  return ({ game, state, chances }) => {
    const entropy = Array.from({ length: game.seats(state) }, (_, index) => entropyOf(index + 1));
    return chanceStream(seed, entropy, chances);
  };
}
