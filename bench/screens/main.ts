// Plays late turns of a long game of each kind, puzzles and variations by real taps, and times each from the input to the next paint.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { entryOf, RULES } from '../../src/catalogue/games.ts';
import { meanOf, median, quantile, rounded } from '../measure.ts';
import { BOARDS, type OpenBoard, type Tap } from './boards.ts';
import { loadDriver } from './driver.ts';

const SLOWDOWN = 4;
/** The page is left alone for this long after a tap, since asking it anything would hold up its paint. */
const SLOWED_FOR_MS = 300;
const TAPS = 60;
/** After each game, to show how much of a tap's time is the browser's and the machine's own. */
const BLANK_TAPS = 15;
const PERCENTILE = 0.95;
/** The browser reports no quicker tap than this, so those count as this. */
const SHORTEST_REPORTED_MS = 16;
/** One game of each kind of board is enough for puzzles and analysis. */
const STUDIED = ['backgammon', 'nar', 'narork'];

interface Taps {
  count: number;
  slowest: Record<number, number>;
}

/** Runs in the page. Event Timing gives what "interaction to next paint" is made from. */
function watchTaps(durationThreshold: number): void {
  const taps: Taps = { count: 0, slowest: {} };
  Object.assign(window, { taps });
  window.addEventListener('pointerup', () => taps.count++, true);
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries() as (PerformanceEntry & {
      interactionId: number;
    })[]) {
      if (interactionId) taps.slowest[interactionId] = Math.max(duration, taps.slowest[interactionId] ?? 0);
    }
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
}

/** Closes the page. */
async function timeTaps({ page, play }: OpenBoard, wanted: number): Promise<number[]> {
  await page.evaluate(watchTaps, SHORTEST_REPORTED_MS);
  const session = await page.context().newCDPSession(page);
  const slowDown = (rate: number) => session.send('Emulation.setCPUThrottlingRate', { rate });
  // Finding a control by its name is far more work than any tap, so only the tap and its paint are slowed.
  async function tap(control: Locator): Promise<void> {
    const box = await control.boundingBox();
    if (!box) throw new Error(`${control} cannot be seen.`);
    // A centred cube lies on the middle of the bar, and would take the tap.
    const along = (await control.getAttribute('data-place')) === 'bar' ? 0.25 : 0.5;
    await slowDown(SLOWDOWN);
    await page.touchscreen.tap(box.x + box.width * along, box.y + box.height * along);
    await sleep(SLOWED_FOR_MS);
    await slowDown(1);
  }

  const taps = () => page.evaluate(() => (window as unknown as { taps: Taps }).taps);
  let goesOn: unknown = true;
  while (goesOn && (await taps()).count < wanted) goesOn = await play(tap);
  const { count, slowest } = await taps();
  await page.context().close();
  const reported = Object.values(slowest);
  return [...reported, ...Array(Math.max(0, count - reported.length)).fill(SHORTEST_REPORTED_MS)];
}

function summary(times: number[]) {
  // The browser reports in steps of 8 ms, so a small change shows only in the mean.
  const meanMs = rounded(meanOf(times).value);
  return { taps: times.length, medianMs: median(times), meanMs, responseMs: quantile(times, PERCENTILE) };
}

// Each argument names a game or a board. With none of a kind, all are timed.
function chosen(all: string[]): string[] {
  const named = all.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : all;
}

const driver = await loadDriver();
const boards: Record<string, Record<string, ReturnType<typeof summary>>> = {};
const blankTimes: number[] = [];
try {
  for (const board of chosen(Object.keys(BOARDS)) as (keyof typeof BOARDS)[]) {
    boards[board] = {};
    for (const id of chosen(RULES.map(({ id }) => id))) {
      if (board !== 'games' && !STUDIED.includes(id)) continue;
      const times: number[] = [];
      while (times.length < TAPS) {
        console.error(`${board}, ${id}: ${times.length} of ${TAPS} taps…`);
        const opened = await BOARDS[board](driver, entryOf({ id }).game);
        times.push(...(await timeTaps(opened, TAPS - times.length)));
      }
      const page = await driver.openBlank();
      const play = (tap: Tap) => tap(page.locator('button')).then(() => true);
      blankTimes.push(...(await timeTaps({ page, play }, BLANK_TAPS)));
      boards[board][id] = summary(times);
      console.error(`${board}, ${id}: ${JSON.stringify(boards[board][id])}`);
    }
  }
} finally {
  await driver.close();
}

const blankPage = summary(blankTimes);
const slowest = (key: 'medianMs' | 'responseMs') =>
  Math.max(0, ...Object.values(boards.games ?? {}).map((game) => game[key]));
const medianRatio = rounded(slowest('medianMs') / blankPage.medianMs);
console.log(JSON.stringify({ responseMs: slowest('responseMs'), medianRatio, ...boards, blankPage }));
