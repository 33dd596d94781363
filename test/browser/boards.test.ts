// Unfinished work on a board, and boards on a small phone.
import { expect, test } from 'vitest';
import { caughtUp, openGame, SMALL_PHONE } from '../support/board.ts';
import { openHall, openRecord } from '../support/browser.ts';
import { button } from '../support/page.ts';

const hall = openHall();
const SOLO = ['person', 'computer'];
const NARD = '[Game "nard"]\n* first 2\n* roll 2-1\n2 move 6/4 6/5\n* roll 3-1\n';

const place = (page, name) => page.locator(`[data-place="${name}"]`);
const prompted = (page, text) => page.locator('.prompt-text').getByText(text).waitFor();
const drafts = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':draft:')));

async function labelsOf(places) {
  await places.first().waitFor();
  await caughtUp(places.page());
  return places.evaluateAll((all) => all.map((one) => one.ariaLabel));
}

test('each Narork game keeps its own cards and formation, until play begins', async () => {
  const page = await openGame(hall, '[Game "narork"]', SOLO);
  const cells = page.getByRole('button', { name: /^Stone \d+,/ });
  await button(page, 'Keep').click();
  await page.getByLabel('Castling').check();
  const [first, cards] = [page.url(), await labelsOf(cells)];

  await openRecord(page, '[Game "narork"]', SOLO);
  await button(page, 'Keep').click();
  await button(page, 'Redeal').click();
  await button(page, 'Ready').click();
  await button(page, 'Place all').waitFor();
  const planned = page.locator('[data-place][aria-label*="planned"]');
  const drawn = await labelsOf(planned);
  await planned.first().click();
  await page.locator('[data-place][aria-label*="move here"]').first().click();
  const rearranged = await labelsOf(planned);
  expect(rearranged).not.toEqual(drawn);
  await page.reload();
  expect(await labelsOf(planned)).toEqual(rearranged);
  await button(page, 'Place all').click();
  await prompted(page, 'tap a stone to move');
  await expect.poll(() => drafts(page)).toHaveLength(1);

  await page.goto(first);
  expect(await labelsOf(cells)).toEqual(cards);
});

test('a lesson reloads at its step, and two tabs each store the lesson that they finish', async () => {
  const one = await hall.visit('#/learn/long-nardy/2');
  const other = await one.context().newPage();
  await other.goto(one.url().replace(/2$/, '3'));
  const press = async (page, ...names) => {
    for (const name of names) await button(page, name).press('Enter');
  };
  await press(one, 'Next');
  await one.getByText('Take two men to point 16').first().waitFor();
  await one.reload();
  await press(other, 'Show me', 'Play it', 'Show me', 'Play it');
  await button(other, 'Next lesson').waitFor();
  await press(one, 'Show me', 'Play it');
  await button(one, 'Next lesson').waitFor();

  for (const page of [other, one]) await page.getByRole('link', { name: 'All lessons' }).click();
  await expect.poll(() => one.getByText('Finished').count()).toBe(2);
  await expect.poll(() => drafts(one)).toEqual([]);
});

test('a staged play outlasts a look at the log, and a hint puts back men that went another way', async () => {
  const page = await openGame(hall, NARD, SOLO);
  await place(page, 6).click();
  await prompted(page, '6/3. Now play the 1');
  await page.locator('.log').getByText(/6\/4/).click();
  await button(page, 'Back to the game').click();
  await prompted(page, '6/3. Now play the 1');

  await button(page, 'Hint').click();
  await page.getByText('Hint:').waitFor();
  await prompted(page, 'to play 3-1');
  expect(await page.locator('.nard-arrow').count()).toBe(2);
  // WebKit does not inherit this.
  const baselines = await page
    .locator('.nard-picture')
    .first()
    .evaluate((picture) =>
      [picture, picture.querySelector('text')].map((one) => getComputedStyle(one).dominantBaseline),
    );
  expect(baselines).toEqual(['auto', 'central']);
});

test('on a short phone a Narork lesson has squares to tap, and no field would make iOS zoom', async () => {
  const page = await hall.visit('#/learn/narork/1', {
    ...SMALL_PHONE,
    viewport: { width: 360, height: 560 },
  });
  expect((await place(page, 'e2').boundingBox()).width).toBeGreaterThan(21);
  await button(page, 'Next').tap();
  const size = await page.getByLabel('Type an action').evaluate((field) => getComputedStyle(field).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(16);
});
