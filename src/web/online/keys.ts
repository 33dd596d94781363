import type { PlayerGrant } from '../../core/club.ts';

export const KEYS_ITEM = 'narhall:player';
const KEYS_VERSION = 1;

/** All that it takes to be a player in a browser. */
export interface HeldKey extends PlayerGrant {
  /** Entropy is made from it, so that all a player's devices give the same. The server never sees it. */
  readonly secret: string;
  /** As the server last gave it. */
  readonly name: string | null;
}

/** Keys that storage would not take. They last until the page closes. */
let unstored: readonly HeldKey[] | null = null;

/**
 * The key in use comes first. Earlier ones are kept, even those that the server refuses, because another
 * database may be running at this address for a while.
 */
export function heldKeys(): readonly HeldKey[] {
  try {
    const keys = unstored ?? JSON.parse(localStorage.getItem(KEYS_ITEM) ?? '{}').keys;
    return Array.isArray(keys) ? keys.filter((key) => typeof key?.token === 'string') : [];
  } catch {
    return [];
  }
}

/** Makes this the key in use, in place of any other for its player. */
export function holdKey(key: HeldKey): void {
  const keys = [key, ...heldKeys().filter(({ player }) => player !== key.player)];
  try {
    localStorage.setItem(KEYS_ITEM, JSON.stringify({ version: KEYS_VERSION, keys }));
    unstored = null;
  } catch {
    unstored = keys;
  }
}

export function areKeysStored(): boolean {
  return unstored === null;
}
