import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Rng {
  /** A whole number from 0 up to, but not including, `bound`, each equally likely. */
  int(bound: number): number;
}

/** A repeatable stream for simulations. Seeds that differ in any part give unrelated streams. */
export function seededRng(...seed: readonly (number | string)[]): Rng {
  const text = seed.join('/');
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(`${lane}/${text}`)));
  return { int: (bound) => uniformInt(generator, 0, bound - 1) };
}

/** An unpredictable stream from the platform, for real games. */
export function systemRng(): Rng {
  const word = new Uint32Array(1);
  return rngFromWords(() => crypto.getRandomValues(word)[0]);
}

/** Turns uniform 32-bit words into an Rng, skipping the few words that would favour low numbers. */
export function rngFromWords(nextWord: () => number): Rng {
  return {
    int(bound) {
      const limit = 2 ** 32 - (2 ** 32 % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      // The shift changes no value. Without it, V8 holds the remainder as a float, and so all that is made from it.
      return (word % bound) >>> 0;
    },
  };
}

/** A number from 0 up to, but not including, 1. */
export function fraction(rng: Rng): number {
  return rng.int(2 ** 30) / 2 ** 30;
}

export function pick<T>(items: readonly T[], rng: Rng): T {
  return items[rng.int(items.length)];
}

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = rng.int(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

// pure-rand's own seeding starts neighbouring seeds on near-identical numbers, so the seed is mixed first.
function hash(text: string): number {
  let mixed = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(i), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    mixed ^= mixed >>> 16;
  }
  return mixed;
}
