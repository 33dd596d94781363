import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeRecord } from '../../src/core/record/write.ts';
import { gameBetween } from '../../src/games/narork/opponent/testing/games.ts';
import { pack } from '../../src/web/saves/link.ts';
import {
  caughtUp,
  click,
  expectNoScrolling,
  openGame,
  playToEnd,
  SMALL_PHONE,
  touchAndDrag,
  WAYS,
} from '../support/board.ts';
import { expectAccessible, openHall, openRecord } from '../support/browser.ts';
import { playOneDecision } from './narork-player.ts';

const hall = openHall();
const SOLO = ['person', 'computer'];

/** The position on which a lesson opens. */
function sceneOf(lesson) {
  const file = new URL(`../../src/games/narork/screen/lessons/${lesson}.txt`, import.meta.url);
  return readFileSync(file, 'utf8').split(/\n# (?:ask|say)/)[0];
}

const open = (record, seats, options) => openGame(hall, record, seats, options);
const button = (page, name) => page.locator('.narork').getByRole('button', { name, exact: true });
const square = (page, name) => page.locator(`.narork [data-place="${name}"]`);
const logged = (page, text) =>
  page.locator('.frame-panel').getByText(text).first().waitFor({ state: 'attached' });
const prompted = (page, text) => page.locator('.narork .prompt').getByText(text).waitFor();
const labelOf = (page, name) => caughtUp(page).then(() => square(page, name).getAttribute('aria-label'));

test.each(WAYS)('a game is set up in three presses and played to its end by %s', async (_way, press) => {
  const page = await open(`[Game "narork"]\n[TurnLimit "${press === click ? 5 : 2}"]`, SOLO);
  for (const name of ['Keep', 'Ready', 'Place all']) {
    await button(page, name).waitFor();
    if (press === click) await expectAccessible(page);
    await press(button(page, name));
  }
  await prompted(page, 'tap a stone to move');
  await playToEnd(page, playOneDecision, press, /tied/);

  await openRecord(page, `${sceneOf('winning')}\n1 move h9 d9\n2 build f12`, SOLO);
  await press(button(page, /^b11, .*can be attacked/));
  await prompted(page, 'Shot 2 against unknown Helmet: falls if Helmet is 2 or less');
  for (const name of ['Attack', 'Strike']) {
    await press(button(page, name));
    if (press === click) await expectAccessible(page);
  }
  await page.locator('[data-result]').getByText('lead of six').waitFor();
});

test('cards swap within a column, locked stones keep theirs, and a reload loses nothing', async () => {
  const page = await open('[Game "narork"]', SOLO);
  await button(page, 'Keep').click();
  const cells = page.getByRole('button', { name: /^Stone \d+,/ });
  const labels = () => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  await cells.first().waitFor();
  const dealt = await labels();
  // Two stones that both hold a suit can always trade it.
  const suit = ['Helmet', 'Spear', 'Speed'].find(
    (name) => dealt.filter((label) => label.includes(`, ${name}`)).length > 1,
  );
  const [one, other] = dealt.filter((label) => label.includes(`, ${suit}`));
  await button(page, one).click();
  await button(page, other).click();
  const [stone] = one.split(',');
  const row = async () => (await labels()).filter((label) => label.startsWith(`${stone},`));
  const swapped = await row();
  expect(swapped).toContain(`${stone},${other.split(',')[1]}`);

  await button(page, new RegExp(`^Lock ${stone},`, 'i')).click();
  await page.getByLabel('Castling').check();
  expect(await row()).toEqual(swapped);
  const castled = await labels();
  await page.reload();
  await cells.first().waitFor();
  expect(await labels()).toEqual(castled);
});

test('a drag moves a stone, a refusal names its rule, and a march goes on by itself', async () => {
  const page = await open(sceneOf('moving'));
  await button(page, 'Peek').click();
  await square(page, 'h2').dragTo(square(page, 'h3'));
  await prompted(page, 'A stone with Speed 4 moves any distance, but only diagonally');
  await square(page, 'h2').dragTo(square(page, 'l6'));
  await logged(page, 'moves stone 4 from h2 to l6, showing Speed 4');

  await square(page, 'f11').click();
  await button(page, 'Repeat Build').click();
  await prompted(page, 'Dark: tap a stone');
  await button(page, 'Peek').click();
  await square(page, 'e2').click();
  await square(page, 'e5').click();
  await prompted(page, 'so e5 is 3 moves away');
  await button(page, 'March').click();
  // Light's building takes its turns in between, since each seat has its own orders.
  await logged(page, 'Light builds with stone 1 on f11: 1 stick, making 4');
  await prompted(page, 'Dark: tap a stone');
  expect(await labelOf(page, 'e5')).toContain('dark stone 1');
});

test('on a phone a move takes a second tap or a drag, and nothing scrolls', async () => {
  const page = await open(sceneOf('moving'), SOLO, SMALL_PHONE);
  await square(page, 'e2').tap();
  await square(page, 'e3').tap();
  expect(await labelOf(page, 'e3')).toBe('e3, empty, move here, press again to confirm');
  await square(page, 'e3').tap();
  await logged(page, 'moves stone 1 from e2 to e3');

  await openRecord(page, sceneOf('moving'), SOLO);
  const lift = await touchAndDrag(square(page, 'b2'), square(page, 'b5'));
  await lift();
  await logged(page, 'moves stone 5 from b2 to b5');
  await expectNoScrolling(page);
});

test('a peek shows the sum of an attack, and the threats have a key', async () => {
  const page = await open(sceneOf('attacking'));
  await click(square(page, 'e7'));
  await button(page, 'Peek').click();
  await prompted(page, 'Spear 4 + Shot 1 = 5 against unknown Helmet');
  await button(page, 'Threats').click();
  await square(page, 'e7').click();
  await page.getByRole('list', { name: 'Key to the threats' }).waitFor();
  await expectAccessible(page);
});

test('drawing mountains refuses a camp and a walled-off square', async () => {
  const page = await hall.visit('#/new/narork');
  await page.getByLabel('Draw your own').check();
  const raise = (name) => page.getByRole('button', { name: `${name}, level` }).click();
  await raise('c2');
  await page.getByText('c2 is in a camp').waitFor();
  for (const name of ['a4', 'a6', 'b5']) await raise(name);
  await page.getByText('would cut off a5').waitFor();
  expect(await page.getByRole('button', { name: 'l9, mountain' }).count()).toBe(1);
  await expectAccessible(page);
});

test('in a stalled game the computer offers a tie, which one press accepts', async () => {
  const castle = { style: 'castling-script' };
  const actionLines = gameBetween([castle, castle], { TurnLimit: '52' }, 1).map(({ entry }) => entry);
  const record = writeRecord({ headers: { Game: 'narork' }, actionLines: actionLines.slice(0, -1) });
  const page = await open(record, SOLO, SMALL_PHONE);
  await page.getByText('offers a tie, as neither side is making progress').waitFor();
  await page.getByRole('button', { name: 'Accept the tie' }).click();
  await page.locator('[data-result]').getByText(/tie/).first().waitFor();
});

test('Play starts a quick game', async () => {
  const page = await hall.visit('#/');
  await page
    .getByRole('button', { name: /^Play Narork/ })
    .first()
    .click();
  await button(page, 'Keep').waitFor();
  expect(await page.evaluate(() => Object.values(localStorage).join())).toMatch(/TurnLimit \W+100/);
});

test('the analysis board stays put as the turn passes, and turns for the seat that is chosen', async () => {
  const page = await hall.visit(`#/review/${await pack(sceneOf('winning'))}`);
  const isDarkNear = async () =>
    (await square(page, 'a1').boundingBox()).y > (await square(page, 'a12').boundingBox()).y;
  await page.getByRole('radio', { name: 'Whoever acts' }).check();
  await square(page, 'a1').press('End');
  await square(page, 'h9').click();
  await square(page, 'd9').click();
  await prompted(page, 'Light: tap a stone');
  await caughtUp(page);
  expect(await isDarkNear()).toBe(true);
  await page.getByRole('radio', { name: 'Light' }).check();
  await expect.poll(isDarkNear).toBe(false);
});
