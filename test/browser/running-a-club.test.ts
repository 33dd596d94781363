import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { succeeds } from '../server/client.ts';
import { newMember } from '../server/club/members.ts';
import { expectAccessible, expectNoSidewaysScroll, openHall, PHONE } from '../support/browser.ts';
import { seated } from '../support/online.ts';
import { button, link, resign } from '../support/page.ts';

const hall = openHall();
const goTo = (page, path) => page.goto(`${hall.server.url}/#/${path}`);

async function named(name, options = {}) {
  const page = await hall.visit('#/me', options);
  await button(page, 'Choose a name').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name, exact: true }).waitFor();
  return page;
}

test('a challenge finds its player, whose recovery link then brings them back', async () => {
  const [ani, bo] = await Promise.all([
    named('Ani'),
    named('Bo', { ...PHONE, viewport: { width: 360, height: 740 } }),
  ]);
  await bo.evaluate(() => {
    document.hasFocus = () => false;
    window.notified = [];
    window.Notification = class {
      static permission = 'granted';
      static requestPermission = async () => 'granted';
      constructor(_title, { body }) {
        window.notified.push(body);
      }
    };
  });
  await bo.getByLabel('Notify me').click();
  await link(bo, 'My page').click();
  await ani.goto(bo.url());
  await link(bo, 'Narhall').click();
  await button(ani, 'Challenge').click();
  await button(ani, 'Nard').click();
  await button(ani, 'Send the challenge').click();
  await ani.getByText('You have challenged Bo').waitFor();

  await bo.getByText('You are challenged to Nard.').waitFor();
  await expect.poll(() => bo.title()).toContain('You are challenged');
  expect(await bo.evaluate(() => window.notified)).toEqual(['You are challenged to Nard.']);
  await link(bo, 'See the challenge').click();
  await button(bo, 'Accept').click();
  await seated(bo);
  await resign(ani);
  await button(ani, 'Get my recovery link').waitFor();
  await link(ani, 'About Bo').click();
  await ani.getByText('0 wins, 1 loss and 0 ties').waitFor();

  await goTo(bo, '');
  await button(bo, 'Get my recovery link').click();
  const recovery = await bo.getByRole('textbox', { name: 'Your recovery link' }).inputValue();
  await bo.reload();
  await button(bo, 'Get my recovery link').click();
  expect(await bo.getByRole('textbox', { name: 'Your recovery link' }).inputValue()).toBe(recovery);
  await button(bo, 'I have kept it').click();
  await button(bo, 'Get my recovery link').waitFor({ state: 'detached' });
  const cleared = await hall.visit(recovery);
  await button(cleared, 'Yes, that is me').click();
  await cleared.getByText('Won').waitFor();
});

test('a Swiss is organised, joined late, and downloaded', async () => {
  const organiser = await hall.visit('#/tournaments/new', { viewport: { width: 360, height: 740 } });
  await organiser.getByLabel('Swiss').check();
  await organiser.getByLabel('Rounds').fill('3');
  await button(organiser, 'Open sign-up').click();
  await organiser.getByText('It needs 3 entrants').waitFor();
  const path = `tournaments/${organiser.url().split('/').at(-1)}`;
  const players = await Promise.all(['Cy', 'Di', '=Ed'].map((name) => newMember(hall.server, name)));
  for (const player of players) await succeeds(player.post(`${path}/entrants`));
  await organiser.getByText('Entrants: 3').waitFor();
  await button(organiser, 'Start the tournament').click();
  await button(organiser, 'Yes, start').click();
  await button(organiser, 'Join from the next round').click();
  await organiser.getByRole('textbox', { name: 'Your name' }).fill('Flo');
  await button(organiser, 'Sign up').click();
  await organiser.getByText('you will be led to your next game').waitFor();
  await expectAccessible(organiser);
  await expectNoSidewaysScroll(organiser);
  const [file] = await Promise.all([
    organiser.waitForEvent('download'),
    button(organiser, 'Download as CSV').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(`"'=Ed"`);
  await organiser.emulateMedia({ media: 'print' });
  expect(await organiser.getByRole('button').count()).toBe(0);
  await organiser.emulateMedia({ media: 'screen' });

  const [[{ table }]] = (await players[0].read(path)).rounds;
  for (const player of players) await player.at(table).act('resign');
  await seated(organiser);
});

test('the printed link makes an operator, who deals with a report and invites a player', async () => {
  const [printed] = /http\S+#\/operator\/\S+/.exec(hall.server.output());
  const chief = await hall.visit(printed);
  await chief.getByText('Nothing has been reported').waitFor();
  await newMember(hall.server, 'Gor');
  const pest = await newMember(hall.server, 'G0r');
  await goTo(chief, `player/${pest.player}`);
  await button(chief, 'Report the name').click();
  await button(chief, 'Send the report').click();
  await chief.getByText('The operators will see it').waitFor();

  await goTo(chief, 'operator');
  await chief.getByRole('region', { name: 'Reports' }).getByLabel('Manage G0r (look-alike)').click();
  await button(chief, 'Ban').click();
  await button(chief, 'Yes, do it').click();
  await button(chief, 'Lift the ban').waitFor();
  await chief.keyboard.press('Escape');
  await chief.getByText(/banned G0r/).waitFor();
  await chief.getByLabel('Invite-only').click();
  await button(chief, 'Make an invitation').waitFor();
  await expectAccessible(chief);
  await chief.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(chief);
  await button(chief, 'Make an invitation').click();

  const newcomer = await hall.visit(printed, { tolerate: /403/ });
  await newcomer.getByText('has been used').waitFor();
  await newcomer.goto(await chief.getByRole('textbox', { name: 'Invitation' }).inputValue());
  await button(newcomer, 'Join the club').click();
  await newcomer.getByRole('heading', { name: 'Lobby' }).waitFor();
});
