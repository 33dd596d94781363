import { expect, test } from 'vitest';
import { readAsset } from '../../src/catalogue/assets-node.ts';
import { loadPuzzles } from '../../src/catalogue/puzzles.ts';
import { themeName } from '../../src/study/messages.ts';
import { puzzleOfTheDay } from '../../src/study/puzzle.ts';
import { expectNoScrolling, SMALL_PHONE } from '../support/board.ts';
import { expectAccessible, openHall } from '../support/browser.ts';
import { button, link, typeAction } from '../support/page.ts';

const hall = openHall();

test('the puzzle of the day is missed and then solved, is rated once, and opens for analysis', async () => {
  const now = Date.UTC(2027, 2, 1, 23, 30);
  const daily = puzzleOfTheDay(await loadPuzzles('nard', readAsset), now);
  const page = await hall.visit('#/study/nard', { timezoneId: 'Asia/Tehran' });
  await page.clock.setFixedTime(now);
  await page.getByRole('link', { name: /^Puzzles/ }).click();
  await page.getByRole('link', { name: /^Puzzle of the day/ }).click();
  await expect.poll(() => page.url()).toContain(daily.id);

  await typeAction(page, daily.rival);
  await page.getByText('Try again').waitFor();
  await typeAction(page, daily.answers.at(-1));
  await page.getByRole('heading', { name: themeName(daily.theme) }).waitFor();
  const said = await page.locator('.notice').textContent();
  expect(said).toContain(`The best of the rest is “${daily.rival}”`);
  const [, rating] = /Your rating is now (\d+) \(-\d+\)/.exec(said);

  await page.reload();
  await typeAction(page, daily.answers[0]);
  await button(page, 'Analyse').click();
  await page.getByRole('region', { name: 'This position' }).waitFor();
  await page.evaluate(() => location.assign('#/puzzles/nard'));
  await page.getByText(`${rating} (provisional), with 1 solved of 1 puzzle tried.`).waitFor();
  await expectAccessible(page);
});

test('a phone shows how a NAR puzzle is won and goes on by theme, and an unknown puzzle is explained', async () => {
  const puzzles = await loadPuzzles('nar', readAsset);
  const { id, theme, wins } = puzzles.find(({ wins }) => wins?.[0].length > 0);
  const page = await hall.visit(`#/puzzles/nar/${id}/theme`, SMALL_PHONE);
  await button(page, 'Show me').click();
  await page.getByText(`Then you win with “${wins[0][0]}”`).waitFor();
  await expectNoScrolling(page);
  await link(page, 'Next puzzle').click();
  await button(page, 'Show me').waitFor();
  const next = puzzles.find((puzzle) => page.url().includes(puzzle.id));
  expect([next.id === id, next.theme]).toEqual([false, theme]);

  await page.evaluate(() => location.assign('#/puzzles/nar/constructor'));
  await page.getByText('There is no such puzzle').waitFor();
});
