import { SECOND } from '../../src/core/clock.ts';
import { pick, seededRng } from '../../src/core/rng.ts';
import { MEGABYTE, median, quantile, rounded } from '../measure.ts';
import type { Running } from '../processes.ts';
import { atOnce, type OpenPair } from './clients.ts';

export const GAMES_AT_ONCE = 200;
const WARM_UP_SHARE = 0.2;
/** Random games average more. */
const PLAYS_PER_GAME = 100;

export interface Throughput {
  readonly playsPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly peakMb: number;
  readonly cpuMicrosecondsPerPlay: number;
}

/**
 * Keeps 200 random games going as fast as the server allows. Tables to replace those that end are opened
 * beforehand: a busy server is slow to accept connections, and would otherwise be timed with far fewer games.
 */
export async function measureThroughput(server: Running, open: OpenPair, plays: number): Promise<Throughput> {
  const rng = seededRng('plays');
  const pairs = await atOnce(GAMES_AT_ONCE, () => open(server.url));
  const spares = await atOnce(Math.ceil((plays * (1 + WARM_UP_SHARE)) / PLAYS_PER_GAME), () =>
    open(server.url),
  );

  async function playUntil(total: number): Promise<number[]> {
    const latencies: number[] = [];
    await atOnce(GAMES_AT_ONCE, async (index) => {
      while (latencies.length < total) {
        const pair = pairs[index];
        const { mover } = pair;
        if (mover) latencies.push(await pair.play(mover, pick(mover.legal, rng)));
        else if (pair.seats.every(({ over }) => over)) {
          pair.close();
          pairs[index] = spares.pop() ?? (await open(server.url));
        } else throw new Error('A game is waiting on nobody.');
      }
    });
    return latencies;
  }

  await playUntil(plays * WARM_UP_SHARE);
  const before = await server.usage();
  const startedAt = performance.now();
  const latencies = await playUntil(plays);
  const seconds = (performance.now() - startedAt) / SECOND;
  const after = await server.usage();
  for (const pair of [...pairs, ...spares]) pair.close();
  return {
    playsPerSecond: Math.round(latencies.length / seconds),
    medianMs: rounded(median(latencies)),
    p99Ms: rounded(quantile(latencies, 0.99)),
    peakMb: Math.round(after.peakBytes / MEGABYTE),
    cpuMicrosecondsPerPlay: Math.round((after.cpuMicroseconds - before.cpuMicroseconds) / latencies.length),
  };
}
