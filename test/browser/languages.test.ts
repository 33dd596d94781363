// test/slow/languages.test.ts walks every screen in each language.
import AxeBuilder from '@axe-core/playwright';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/catalogue/games.ts';
import { isChanceNext, randomAction, resultOf, seatsToAct, viewOf } from '../../src/core/position.ts';
import { replayOwn } from '../../src/core/record/replay.ts';
import { writeRecord } from '../../src/core/record/write.ts';
import { seededRng } from '../../src/core/rng.ts';
import { randomGame } from '../../src/core/testing/play.ts';
import { LANGUAGE_TAGS, languageOf } from '../../src/text/testing/translations.ts';
import { openHall } from '../support/browser.ts';
import { logOf } from '../support/page.ts';
import { faultsOnScreen, visitorOf } from '../support/visitor.ts';

const hall = openHall();

const OPENING = '[Game "nard"]\n[Player1 "Ani"]\n* first 1\n* roll 6-5\n';

async function visit(tag, path = '', options = {}) {
  const page = await hall.visit(`#/${path}`, { locale: tag, ...options });
  return visitorOf(page, tag, async (screen) => {
    if (tag !== 'en') expect.soft(await page.evaluate(faultsOnScreen), screen).toEqual([]);
  });
}

const persianDigits = (text) => text.replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit]);
const languageShown = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const fetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );

/** A game that is set up, and ends within a turn or two. */
function shortGame(game) {
  if (!('TurnLimit' in game.defaults))
    return `[Game "${game.id}"]\n[Position "6:1 5:2 / 6:1 5:2"]\n* first 1\n* roll 6-5\n`;
  const [headers, actionLines] = [{ Game: game.id, TurnLimit: '2' }, []];
  for (const { entry, position } of randomGame(game, headers, 1)) {
    actionLines.push(entry);
    if (!isChanceNext(position) && !game.inSetUp?.(viewOf(position, seatsToAct(position)[0])))
      return writeRecord({ headers, actionLines });
  }
}

async function savedPosition(page, game) {
  const save = await page.evaluate(() => localStorage.getItem(`narhall:game:${location.hash.split('/')[2]}`));
  return replayOwn(JSON.parse(save).record, game).position;
}

describe.each(LANGUAGE_TAGS)('in %s', (tag) => {
  test('a short game of each kind is played to its end against the computer', async () => {
    const { page, open, type, check } = await visit(tag);
    const rng = seededRng(tag);
    for (const game of RULES) {
      await open(shortGame(game), 2);
      for (let played = -1; ; ) {
        const isOurs = (position) =>
          position.step > played &&
          (resultOf(position) || (!isChanceNext(position) && seatsToAct(position).includes(1)));
        await expect.poll(async () => isOurs(await savedPosition(page, game))).toBeTruthy();
        const position = await savedPosition(page, game);
        if (resultOf(position)) break;
        await check(`${game.id} under way`, '.prompt');
        await type('Type an action', persianDigits(randomAction(game, viewOf(position, 1), rng)));
        played = position.step;
      }
      await check(`${game.id} result`, '[data-result]');
      // Colours are the same in every language, and are the slow part.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      expect((await axe.disableRules('color-contrast').analyze()).violations, game.id).toEqual([]);
    }
  });

  test('the home page leads with a game that its readers know, and fetches nothing of another language', async () => {
    const { page, check } = await visit(tag);
    await check('home', '.game-card');
    const { games = ['nard'], direction } = languageOf(tag);
    expect(await languageShown(page)).toBe(`${tag} ${direction}`);
    expect(await page.locator('.game-card a').first().getAttribute('href')).toBe(`#/new/${games[0]}`);
    expect(new Set((await fetched(page)).match(/(?<=language\.)\w+/g))).toEqual(new Set([tag]));
    expect(await fetched(page)).not.toContain('nard.screen');
  });
});

test('a switch in mid-game keeps the game, is remembered, and works with no network', async () => {
  const { page, open, press, type } = await visit('en', '', {
    serviceWorkers: 'allow',
    tolerate: /Failed to load resource/,
  });
  await open(OPENING);
  await type('Type an action', 'move 13/7 13/8');
  expect(await fetched(page)).not.toMatch(/language\.|translation-/);
  await press('Settings');
  await page.getByLabel('فارسی').click();
  await page.getByRole('dialog', { name: visitorOf(page, 'fa').named('Settings') }).waitFor();
  expect(await logOf(page)).toMatch(/\u2068Ani\u2069.*\u206813\/7 13\/8\u2069/);
  await page.keyboard.press('Escape');
  const focused = () => page.evaluate(() => document.activeElement.title);
  await expect.poll(focused).toMatch(visitorOf(page, 'fa').named('Settings'));

  const kept = () =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all.flatMap((requests) => requests.map(({ url }) => url)).join();
    });
  await expect.poll(kept).toContain('language.fa.');
  expect(await kept()).not.toContain('language.ru.');
  await page.context().setOffline(true);
  await page.reload();
  await page.locator('.log').getByText('13/7').waitFor();
  expect(await languageShown(page)).toBe('fa rtl');
  const persian = visitorOf(page, 'fa', async () => expect(await page.evaluate(faultsOnScreen)).toEqual([]));
  await persian.go('rules/nar');
  await persian.check('rules', '.rules[lang="fa"]');
});

test('a language that cannot be fetched is not chosen, and says so', async () => {
  const { page, press } = await visit('en', '', { tolerate: /Failed to load resource/ });
  await page.route(/language\.ru\..*json/, (route) => route.abort());
  await press('Settings');
  await page.getByLabel('Русский').click();
  await page.getByText('That language could not be fetched').waitFor();
  await page.unrouteAll();
  await page.getByLabel('Русский').click();
  await expect.poll(() => languageShown(page)).toBe('ru ltr');
});

test('two players at one table each read their own language, the server’s refusals too', async () => {
  const host = await visit('fa', 'invite/nard');
  await host.field('Match').check();
  await host.page.locator('[inputmode="numeric"]').fill('٣');
  await host.page.locator('dialog form').evaluate((form) => form.requestSubmit());
  await host.page.waitForURL(/table/);
  const guest = await visit('ru', host.page.url().split('#/')[1]);
  await guest.type('Your name', 'نیلوفر');
  for (const [{ page, type, check }, script, goal] of [
    [host, /[\u0600-\u06ff]/, '۳'],
    [guest, /[а-я]/, '3'],
  ]) {
    await page.locator('.cover').waitFor({ state: 'detached' });
    await type('Type an action', 'move 1/24');
    await check('a refusal', '.frame-panel .problem');
    expect(await page.locator('.frame-panel .problem').textContent()).toMatch(script);
    expect(await page.locator('.players-match').textContent()).toContain(goal);
  }
});
