import { expect, test } from 'vitest';
import { entryOf } from '../../src/catalogue/games.ts';
import { expectAccessible, openHall, PHONE } from '../support/browser.ts';
import { sitDown } from '../support/online.ts';
import { button, logOf, resign, WHILE_DOWN } from '../support/page.ts';
import * as nar from './nar-player.ts';
import * as nard from './nard-player.ts';
import * as narork from './narork-player.ts';

const hall = openHall({ env: { NARHALL_RATE_LIMITS: 'off' } });

async function host(game, choose = async () => {}) {
  const page = await hall.visit(`#/invite/${game}`, WHILE_DOWN);
  await page.getByPlaceholder('Name').fill('Ani');
  await choose(page);
  await button(page, 'Make the link').click();
  return { page, link: await page.getByLabel('Link to this table').inputValue() };
}

async function seatTwo(game, choose) {
  const { page, link } = await host(game, choose);
  const guest = await hall.visit(link, WHILE_DOWN);
  await sitDown(guest);
  await page.locator('.cover').waitFor({ state: 'detached' });
  await inStep([page, guest]);
  return [page, guest];
}

async function stepOf(page) {
  return Number(await page.locator('.frame-board-inner').getAttribute('data-step'));
}

/** Waits until every page shows one step, later than `after`, and returns it. */
async function inStep(pages, after = 0) {
  let steps = [];
  await expect
    .poll(async () => {
      steps = await Promise.all(pages.map(stepOf));
      return steps[0] > after && new Set(steps).size === 1;
    })
    .toBe(true);
  return steps[0];
}

async function moverOf(pages) {
  let turns = [];
  await expect
    .poll(async () => {
      turns = await Promise.all(
        pages.map(async (page) => (await page.locator('.prompt[data-active="true"]').count()) > 0),
      );
      return turns.includes(true);
    })
    .toBe(true);
  return pages[turns.indexOf(true)];
}

async function playDecisions(pages, player, count) {
  for (let made = 0; made < count; made++) {
    const step = await stepOf(pages[0]);
    await player.playOneDecision(await moverOf(pages));
    await inStep(pages, step);
  }
}

test.each([
  ['nard', nard, 2],
  ['long-nardy', nard, 2],
  ['nar', nar, 4],
  ['narork', narork, 15],
])(
  'two browsers play %s through a server restart, and the chance checks out',
  async (game, player, decisions) => {
    const pages = await seatTwo(game);
    await playDecisions(pages, player, decisions);

    await hall.server.kill();
    await pages[0].getByText('Reconnecting').waitFor();
    await hall.server.restart();
    for (const page of pages) await page.locator('[data-connection="live"]').waitFor();
    await playDecisions(pages, player, decisions);
    if (!entryOf({ id: game }).game.secrets) {
      // The log is painted a picture after the board.
      await expect.poll(async () => new Set(await Promise.all(pages.map(logOf))).size).toBe(1);
    }

    await resign(pages[0]);
    await pages[1].getByRole('heading', { name: 'You win' }).waitFor();
    await button(pages[1], 'Check the chance').click();
    await pages[1].getByText(/your own entropy was used/).waitFor();
  },
);

test('a rated match with the cube: a double, resignations declined and accepted, and the Crawford game', async () => {
  const pages = await seatTwo('backgammon', async (page) => {
    await page.getByRole('radio', { name: 'Match' }).check();
    await page.locator('[inputmode="numeric"]').fill('3');
    await page.getByRole('radio', { name: 'Minutes' }).check();
    await page.getByLabel('Rated').check();
  });
  await playDecisions(pages, nard, 1);
  const doubler = await moverOf(pages);
  const taker = pages.find((page) => page !== doubler);
  await button(doubler, 'Double').click();
  await button(doubler, 'Double to 2').click();
  await button(taker, 'Take').click();

  for (const [resigner, other, answer] of [
    [doubler, taker, 'Decline'],
    [taker, doubler, 'Accept'],
  ]) {
    await button(resigner, 'Resign').click();
    await button(resigner, 'Offer a single game').click();
    await other.reload();
    await button(other, answer).click();
    await button(resigner, 'Withdraw the offer').waitFor({ state: 'detached' });
  }
  await doubler.getByText('1662? +162').waitFor();
  await button(doubler, 'Check the chance').click();
  await doubler.getByText(/your own entropy was used/).waitFor();
  await doubler.keyboard.press('Escape');

  for (const page of pages) await page.getByRole('link', { name: 'Next game' }).click();
  await taker.getByText('CRAWFORD', { exact: true }).waitFor();
  await resign(taker);
  await taker.getByText('takes the match').waitFor();
});

test('an action made while the server is down lands once when it is back', async () => {
  const pages = await seatTwo('nard');
  const step = await stepOf(pages[0]);
  const mover = await moverOf(pages);
  await hall.server.kill();
  await button(mover, 'In words').click();
  const [action] = (await mover.getByRole('dialog').locator('p').last().textContent()).split('; ');
  await mover.keyboard.press('Escape');
  await mover.getByLabel('Type an action').fill(action);
  await mover.keyboard.press('Enter');
  await mover.getByText('Your action will be sent as soon as it is back').waitFor();
  await hall.server.restart();
  expect(await inStep(pages, step)).toBe(step + 2);
});

test('chat stays text, a tie is offered and taken, and a rematch leads both on', async () => {
  const [ani, guest] = await seatTwo('nard', (page) => page.getByRole('radio', { name: 'Minutes' }).check());
  const held = [];
  await guest.route('**/chat', (route) => held.push(route));
  await guest.getByLabel('Say something').fill('<img src=x> good luck');
  for (const _ of [1, 2]) await guest.keyboard.press('Enter');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await ani.getByRole('log', { name: 'Chat' }).getByText('<img src=x> good luck').waitFor();
  expect([held.length, await guest.getByRole('timer').count()]).toEqual([1, 2]);

  await guest.reload();
  await button(ani, 'Offer a tie').click();
  // The table hears of the refusal, but its own answer never comes. That must not hold up another button.
  await guest.route('**/offers', (route) => route.fetch());
  await button(guest, 'Decline').click();
  await ani.getByText('You have offered a tie').waitFor({ state: 'detached' });
  expect(await button(ani, 'Offer a tie').isDisabled()).toBe(true);
  await button(guest, 'Offer a tie').click();
  await button(ani, 'Accept the tie').waitFor();
  await expectAccessible(ani);
  const waysToAnalyse = ani.locator('a, button').filter({ hasText: /Review|Analy[sz]|Hint/ });
  expect(await waysToAnalyse.count()).toBe(0);
  await button(ani, 'Accept the tie').click();
  await waysToAnalyse.waitFor();

  const first = ani.url();
  await button(guest, 'Rematch').click();
  await button(ani, 'Decline').click();
  await guest.getByText('Ani declined the rematch.').waitFor();
  await button(guest, 'Rematch').click();
  await button(ani, 'Accept the rematch').click();
  await expect.poll(() => [ani.url() !== first, guest.url() === ani.url()]).toEqual([true, true]);
  await resign(guest);
  await button(ani, 'Check the chance').click();
  await ani.getByText(/your own entropy was used/).waitFor();
});

test('the computer can take a free seat, and a third player watches NAR and then joins', async () => {
  const { page, link } = await host('nar');
  await page.getByText('Only this computer can open that link').waitFor();
  await expectAccessible(page);
  await button(page, 'Give the seat to the computer').click();
  await inStep([page]);
  await page.getByLabel('Say something').fill('Come in');
  await page.keyboard.press('Enter');
  await page.getByRole('log', { name: 'Chat' }).waitFor();

  const third = await hall.visit(link, PHONE);
  await third.locator('[data-news="true"]').waitFor();
  await page.getByText('1 watching').waitFor();
  await sitDown(third, 'Cy');
  await page.getByRole('list', { name: 'Players' }).getByText('Cy').waitFor();
  await expect.poll(() => page.getByRole('list', { name: 'Players' }).getByRole('listitem').count()).toBe(3);

  await button(page, 'Stop joiners').click();
  await button(page, 'Yes, stop them').click();
  await (await hall.visit(link)).getByText('so you are watching').waitFor();

  await page.getByLabel('Say something').fill('Not sent');
  await button(page, 'Settings').click();
  await page.getByLabel('Русский').click();
  await page.getByLabel('Say something').waitFor({ state: 'detached' });
  await page.locator('input[value="Not sent"]').waitFor();
  expect(await page.evaluate(() => document.activeElement.closest('dialog label')?.textContent)).toBe(
    'Русский',
  );
});

test('an invitation seats only whoever asks, and the latecomer is told that they are watching', async () => {
  const { page, link } = await host('nard');
  const phone = await hall.visit(link, PHONE);
  await phone.getByText('Nard · Casual · no clock').waitFor();
  await page.getByText('1 watching').waitFor();
  await sitDown(await hall.visit(link), 'Bo');
  await page.getByRole('list', { name: 'Players' }).getByText('Bo').waitFor();
  await phone.getByText('Every seat is taken, so you are watching.').waitFor();
  const asked = await phone.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(asked.filter((address) => /api\/(me|players)/.test(address))).toEqual([]);
});

function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('a player who is not looking does not arrive, and is told on every page', async () => {
  const { page: ani, link } = await host('nard', (page) =>
    page.getByRole('radio', { name: 'Minutes' }).check(),
  );
  const table = async () => (await fetch(link.replace('#/table', 'api/tables'))).json();
  const open = (hash) => ani.evaluate((hash) => location.assign(hash), hash);
  await setHidden(ani, true);
  const guest = await hall.visit(link);
  await sitDown(guest);
  await guest.getByText(/Waiting for Ani to arrive.*Time left to arrive: \d:\d\d/).waitFor();
  await expect.poll(() => ani.title()).toMatch(/^Your game is ready/);

  await open('#/learn/nard/1');
  await setHidden(ani, false);
  await ani.getByText('Your game of Nard is ready.').waitFor();
  await ani.locator('.lesson').waitFor();
  expect(await ani.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await expectAccessible(ani);
  expect(await table()).toMatchObject({ absent: [1], clock: { running: [] } });

  await ani.getByRole('link', { name: 'Go to the game' }).click();
  await expect.poll(async () => (await table()).absent).toEqual([]);
  const mover = [ani, guest][(await table()).awaited[0] - 1];
  await mover.getByRole('link', { name: 'All games' }).click();
  await mover.getByText('Your clock is running in Nard.').waitFor();
  await expect.poll(() => mover.title()).toBe('Your clock is running · Narhall');
});

test('it all works over plain HTTP, where browsers withhold their secure features', async () => {
  const address = `http://narhall.test:${hall.server.port}/`;
  const page = await hall.visit(`${address}#/invite/nard`);
  expect(await page.evaluate(() => [isSecureContext, crypto.subtle])).toEqual([false, undefined]);
  await button(page, 'Make the link').click();
  await button(page, 'Copy').click();
  await page.getByText(/Copied|copy it from the box/).waitFor();
  await button(page, 'Give the seat to the computer').click();
  await nard.playOneDecision(page);
  await resign(page);
  await button(page, 'Check the chance').click();
  await page.getByText(/your own entropy was used/).waitFor();
});

test('a link to no table says so', async () => {
  const page = await hall.visit('#/table/nothing-here', WHILE_DOWN);
  await expect.poll(() => page.title()).toBe('No such table · Narhall');
});
