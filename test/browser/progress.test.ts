import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { history } from '../../bench/progress/history.ts';
import { NARD_BLUNDER } from '../../src/core/testing/records.ts';
import { pack } from '../../src/web/saves/link.ts';
import { expectAccessible, expectNoSidewaysScroll, openHall, openRecord } from '../support/browser.ts';
import { button, logOf, typeAction } from '../support/page.ts';

const hall = openHall();

const AGAINST_COMPUTER = NARD_BLUNDER.replace('* first', '[Player2 "Computer (level 3)"]\n* first');
const go = (page, path) => page.evaluate((hash) => location.assign(hash), `#/${path}`);
const follow = (page, name) => page.getByRole('link', { name }).click();
const studyLink = (page) => page.getByRole('link', { name: 'Learn and study' }).textContent();

async function restore(page, text) {
  await go(page, 'open');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'all.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await button(page, 'Restore all').click();
  await button(page, 'Done').click();
}

async function downloadAll(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download all').click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a slip from a reviewed game is due, comes back the day after a miss, and shows in progress', async () => {
  const page = await hall.visit();
  await openRecord(page, AGAINST_COMPUTER);
  await button(page, 'Review').click();
  await page.getByText('1 slip will come back').waitFor();
  await go(page, '');
  await follow(page, 'Learn and study 1 due');
  await follow(page, /^Your mistakes/);
  await typeAction(page, 'move 6/5 5/off');
  await page.getByText('Try again.').waitFor();
  await typeAction(page, 'move 6/off 1/off');
  await page.getByText('That is the best').waitFor();
  await button(page, 'Next').click();
  await page.getByText('That is all for today').waitFor();

  await follow(page, 'Learn and study');
  await follow(page, /^Your progress/);
  await page.getByText('You have won 0 of 1 game at level 3').waitFor();
  await page.getByText('Your PR is 1,000').waitFor();
  await page.getByRole('row', { name: 'Taking a win 1 100%' }).waitFor();

  await go(page, '');
  expect(await studyLink(page)).not.toMatch(/due/);
  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await expect.poll(() => studyLink(page)).toMatch(/1 due/);

  await go(page, 'deck');
  await button(page, 'Remove this mistake').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await page.getByText('There are none yet').waitFor();
});

test('someone else’s link counts only while it is asked to', async () => {
  const page = await hall.visit(`#/review/${await pack(AGAINST_COMPUTER)}/1`);
  const reviews = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':review:')));
  await button(page, 'Practise my mistakes').waitFor();
  expect(await reviews()).toEqual([]);
  await page.getByLabel('Count for my progress').check();
  await expect.poll(reviews).toHaveLength(1);
  await page.reload();
  await page.getByLabel('Count for my progress').uncheck();
  expect(await reviews()).toEqual([]);
});

test('older games move to IndexedDB, where they play on, follow other tabs and download whole', async () => {
  const page = await hall.visit('', { viewport: { width: 360, height: 740 } });
  const old =
    '# narhall 1 {"id":"old","updated":1,"players":[{"kind":"person","name":""},{"kind":"person","name":""}]}';
  const isLocal = () => page.evaluate(() => 'narhall:game:old' in localStorage);
  await restore(page, `${old}\n[Game "nard"]\n* first 1\n* roll 6-5\n`.concat('---\n', history(1)));
  const other = await page.context().newPage();
  await other.setViewportSize({ width: 1280, height: 800 });
  await other.goto(`${hall.server.url}/#/game/old`);
  await other.locator('.prompt').waitFor();
  await restore(page, history(200));
  expect(await isLocal()).toBe(false);
  const file = await downloadAll(page);
  expect([file.match(/^\[Game /gm).length, file.match(/:review:\w+","piece":0/g).length]).toEqual([201, 200]);
  await page.reload();
  expect(await downloadAll(page)).toBe(file);

  // The other tab had it open while it moved, and is left straight after its play.
  await typeAction(other, 'move 13/7 13/8');
  await other.reload();
  await expect.poll(() => logOf(other)).toMatch(/13\/7/);

  await other.goto(`${hall.server.url}/#/game/past0`);
  await button(other, 'Review').waitFor();
  await button(page, 'Delete finished games').click();
  await button(page, 'Yes, delete').click();
  await other.getByText('deleted in another tab').waitFor();
  await page.reload();
  await expect.poll(() => page.locator('.rows li').count()).toBe(1);

  await go(page, 'progress/nard');
  await page.getByRole('img', { name: 'Error rate over 200 games' }).waitFor();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('without IndexedDB, every game stays where it is', async () => {
  const page = await hall.visit();
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.reload();
  await restore(page, history(200));
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /:(game|review):/.test(key))),
  ).toHaveLength(400);
});
