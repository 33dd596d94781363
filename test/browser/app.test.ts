import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NAR_DEALT } from '../../src/core/testing/records.ts';
import { expectAccessible, openHall, openRecord, PHONE } from '../support/browser.ts';
import { button, logOf, typeAction } from '../support/page.ts';

const hall = openHall();
const OPENING = '[Game "nard"]\n* first 1\n* roll 6-5\n';

async function downloaded(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download record').click()]);
  return file.path();
}

test('one click starts a game, which a reload and the home page both bring back', async () => {
  const page = await hall.visit();
  await expectAccessible(page);
  await button(page, 'Play Nard').click();
  await expect.poll(() => page.title()).toMatch(/^Your turn/);
  const log = await logOf(page);

  await page.reload();
  await expect.poll(() => logOf(page)).toBe(log);
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: /Under way/ }).click();
  await expect.poll(() => logOf(page)).toBe(log);

  await button(page, 'Hint').click();
  await page.getByText(/Hint: .* chances/).waitFor();
  await button(page, 'Rules').click();
  await page
    .getByRole('dialog')
    .getByRole('heading', { name: /rulings/i })
    .waitFor();
  await expectAccessible(page);
});

test('the rules’ Close button stays where it is while their page arrives', async () => {
  const page = await hall.visit();
  await openRecord(page, OPENING);
  const held = [];
  await page.route('**/*.js', (route) => held.push(route));
  await button(page, 'Rules').click();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  const early = await button(page, 'Close').boundingBox();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByRole('heading', { name: /rulings/i }).waitFor();
  expect(await button(page, 'Close').boundingBox()).toEqual(early);
});

test('a match counts its games, keeps names as text, and its record opens again from a file', async () => {
  const name = '<b>"Ani"</b>';
  const page = await hall.visit('#/new/long-nardy');
  await page.getByPlaceholder('Name').fill(name);
  await page.getByLabel('A match').check();
  await page.getByLabel('Points to win the match').fill('0');
  await page.getByText('“Points to win the match” must be a whole number from 1').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Points to win the match').fill('3');
  await button(page, 'Start').click();

  for (const [then, sentence] of [
    ['Next game', `The match to 3 stands at ${name} 0, Computer 2.`],
    [null, `Computer takes the match: ${name} 0, Computer 4.`],
  ]) {
    await button(page, 'Resign').click();
    await button(page, 'Yes, resign').click();
    await page.getByText(sentence).waitFor();
    if (then) await button(page, then).click();
  }

  const file = await downloaded(page);
  expect(readFileSync(file, 'utf8').match(/\[Score .*/g)).toEqual(['[Score "0-0"]', '[Score "0-2"]']);
  const other = await hall.visit('#/open');
  await other.getByLabel('Choose a file').setInputFiles(file);
  await other.getByText('There are 2 records here').waitFor();
  await button(other, 'Open').click();
  await other.getByText(`Computer takes the match: ${name} 0`).waitFor();
});

test('a damaged record names its line, and opens up to it', async () => {
  const page = await hall.visit('#/open');
  await page.getByLabel('Or paste a record').fill(`${OPENING}1 move 24/23\n`);
  await button(page, 'Read it').click();
  await page.getByText(/^Line 4: .*up to that line/).waitFor();
  await expectAccessible(page);
  await button(page, 'Play on').click();
  await typeAction(page, 'move 24/20');
  await page.getByRole('alert').waitFor();
  expect(readFileSync(await downloaded(page), 'utf8')).toBe(OPENING);
});

test('the curtain comes back on a reload, and a player can join', async () => {
  const page = await hall.visit('', PHONE);
  await openRecord(page, NAR_DEALT);
  await expectAccessible(page);
  await button(page, /show my cards/).click();
  await page.reload();
  await button(page, /show my cards/).click();

  await button(page, 'Log and more').click();
  await button(page, 'Add a player').click();
  await button(page, 'The computer').click();
  await expect.poll(() => page.getByRole('list', { name: 'Players' }).getByRole('listitem').count()).toBe(3);
});

test('people at one screen can agree a tie, and a winning computer will not', async () => {
  const page = await hall.visit();
  await openRecord(page, '[Game "nard"]\n[Position "24:15 / 2:1"]\n* first 1\n* roll 2-1\n', [
    'person',
    'computer',
  ]);
  await button(page, 'Offer a tie').click();
  await button(page, 'Yes, offer it').click();
  await page.getByText('The computer would rather play on.').waitFor();

  await openRecord(page, OPENING);
  await button(page, 'Offer a tie').click();
  await button(page, 'We all agree').click();
  await button(page, 'Rematch').click();
  await page.locator('[data-result]').waitFor({ state: 'detached' });
  expect(await logOf(page)).toMatch(/throws/);
});

test('two tabs on one game follow each other', async () => {
  const page = await hall.visit();
  await openRecord(page, OPENING);
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await twin.locator('.prompt').waitFor();
  await typeAction(page, 'move 13/7 13/8');
  await expect.poll(() => logOf(twin)).toMatch(/13\/7/);
  expect(await logOf(twin)).toBe(await logOf(page));
});

test('full storage is reported, and the game is saved once there is room', async () => {
  const page = await hall.visit();
  await openRecord(page, OPENING);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await typeAction(page, 'move 13/7 13/8');
  await page.getByText(/storage is full/).waitFor();
  const log = await logOf(page);

  await page.evaluate(() => localStorage.removeItem(`filler${2 ** 22}`));
  await button(page, 'Try again').click();
  await page.reload();
  await expect.poll(() => logOf(page)).toBe(log);
});

test('blocked storage is reported, and the game can still be played', async () => {
  const page = await hall.visit();
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await page.reload();
  await page.getByText(/blocks storage/).waitFor();
  await openRecord(page, OPENING);
  await typeAction(page, 'move 13/7 13/8');
  await page.getByText(/blocks storage, so the game is not being saved/).waitFor();
  expect(await logOf(page)).toMatch(/13\/7/);
});

test('a save of the first version opens, and a newer or damaged one is left untouched', async () => {
  const saves = {
    first: readFileSync(new URL('./saves/version-1.json', import.meta.url), 'utf8'),
    newer: '{"version":999}',
    damaged: '{"version":1,"rec',
  };
  const page = await hall.visit();
  await page.evaluate((all) => {
    for (const [id, text] of Object.entries(all)) localStorage.setItem(`narhall:game:${id}`, text);
  }, saves);
  for (const [id, text] of [
    ['first', 'Ani throws 6-5'],
    ['newer', 'saved by a newer Narhall'],
    ['damaged', 'is damaged'],
  ]) {
    await page.goto(`${page.url().split('#')[0]}#/game/${id}`);
    await page.getByText(text).first().waitFor();
    expect(await page.evaluate((key) => localStorage.getItem(key), `narhall:game:${id}`)).toBe(saves[id]);
  }
});

test('missing weights stop the computer with a message, until they can be fetched', async () => {
  const page = await hall.visit('', { tolerate: /404/ });
  await page.context().route('**/*.{bin,wasm}', (route) => route.fulfill({ status: 404 }));
  await openRecord(page, OPENING, ['computer', 'person']);
  await page.getByText(/The computer cannot play/).waitFor();
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await expect.poll(() => logOf(page)).toMatch(/Computer plays/);
});
