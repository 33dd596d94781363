import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/clock.ts';
import { MEGABYTE } from '../measure.ts';
import type { Running } from '../processes.ts';
import { atOnce, openNarhall, type Pair } from './clients.ts';

const OPENED_AT_ONCE = 50;
const PLAYS_AT_EACH = 10;
const UNLOAD_WITHIN_SECONDS = 60;

async function health({ url }: Running): Promise<{ tables: number; sockets: number }> {
  return (await fetch(`${url}/api/health`)).json();
}

async function heapMb(server: Running): Promise<number> {
  return Math.round((await server.usage({ collect: true })).heapBytes / MEGABYTE);
}

/** Holds games under way with both seats connected, then lets them go idle. */
export async function measureCapacity(server: Running, wanted: number) {
  const emptyHeapMb = await heapMb(server);
  const pairs: Pair[] = [];
  await atOnce(OPENED_AT_ONCE, async () => {
    for (let opened = 0; opened < wanted / OPENED_AT_ONCE; opened++) {
      const pair = await openNarhall(server.url);
      pairs.push(pair);
      for (let play = 0; play < PLAYS_AT_EACH && pair.mover; play++)
        await pair.play(pair.mover, pair.mover.legal[0]);
    }
  });
  const { tables, sockets } = await health(server);
  const peakMb = Math.round((await server.usage()).peakBytes / MEGABYTE);
  const fullHeapMb = await heapMb(server);

  for (const pair of pairs) pair.close();
  for (let waited = 0; waited < UNLOAD_WITHIN_SECONDS && (await health(server)).tables > 0; waited++)
    await sleep(SECOND);
  const idle = { tables: (await health(server)).tables, heapMb: await heapMb(server) };
  return { tables, sockets, peakMb, emptyHeapMb, fullHeapMb, idle };
}
