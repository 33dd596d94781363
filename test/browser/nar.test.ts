import { expect, test } from 'vitest';
import { linesOf } from '../../src/games/nar/rules/testing/scene.ts';
import { expectAccessible, openRecord, PHONE, useHall } from '../support/browser.ts';
import { playOneDecision, pressByKeys } from './nar-player.ts';

const hall = useHall();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const DEAL = '* first 1: AH 2C 2D 9S KC TD 4S 8H QS 2H';
const ACE_DOWN = `${DEAL}, 1 draw: 5D, 1 play AH 1, 1 use 1, 1 end, 2 draw: 7C, 2 play TD 1, 2 end`;

async function table(actions, { headers = {}, seats = ['person', 'computer'], device = {} } = {}) {
  const page = await hall.visit('', device);
  const head = Object.entries({ Game: 'nar', ...headers }).map(([name, value]) => `[${name} "${value}"]`);
  await openRecord(page, [...head, ...linesOf(actions)].join('\n'), seats);
  return page;
}

const button = (page, name) =>
  page.locator('.nar-board, .cover, .nar-explorer').getByRole('button', { name });
const place = (page, number) => button(page, new RegExp(`place ${number}:`)).last();
const prompt = (page) => page.locator('.nar-board').getByRole('status');

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a game against the computer is played to its end by clicking', async () => {
  const page = await table(DEAL, { headers: { Goal: 8, TurnLimit: 12 } });
  while (await playOneDecision(page));
  expect(await prompt(page).innerText()).toMatch(/wins|tied/);
});

test('a game is played to its end by keyboard alone, from names alone', async () => {
  const page = await table(DEAL, { headers: { Goal: 8, TurnLimit: 4 } });
  while (await playOneDecision(page, pressByKeys));
  expect(await prompt(page).innerText()).toMatch(/wins|tied/);
});

test('a picked card previews its drops, a refusal names its rule, and a play can be undone', async () => {
  const page = await table(ACE_DOWN);
  await button(page, /^Two of diamonds/).click();
  expect(await place(page, 1).innerText()).toMatch(/Gain 1 → Lose 1/);
  await button(page, /^Nine of spades/).click();
  expect(await place(page, 1).innerText()).toMatch(/Needs K, A or 2/);
  await place(page, 1).click();
  expect(await prompt(page).innerText()).toMatch(/9♠ does not continue that stack.*See the rule/s);
  await expectAccessible(page);

  await button(page, /^Two of clubs/).dragTo(place(page, 1));
  expect(await place(page, 1).innerText()).toMatch(/Gain 2 tokens/);
  await button(page, 'Undo').click();
  expect(await place(page, 1).innerText()).toMatch(/Gain 1 token/);

  await button(page, /^Two of clubs/).dragTo(place(page, 1));
  await button(page, 'Use and end').click();
  await page.getByText('Turn 4:').first().waitFor();
  await page
    .getByText(/gains 2 tokens through their Ace, and has 8/)
    .first()
    .waitFor();
});

test('a card is dragged by touch on a small phone, and a cancelled touch freezes nothing', async () => {
  const page = await table(ACE_DOWN, { device: SMALL_PHONE });
  const touch = await page.context().newCDPSession(page);
  const from = await centreOf(button(page, /^Two of clubs/));
  const to = await centreOf(place(page, 1));
  async function drag(ending) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const point of [{ ...from, y: from.y - 30 }, to]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: ending, touchPoints: [] });
  }
  await drag('touchCancel');
  await place(page, 1).getByText('Gain 1 token').waitFor();
  await drag('touchEnd');
  await place(page, 1).getByText('Gain 2 tokens').waitFor();
  const overflow = () => [scrollY, document.documentElement.scrollHeight - innerHeight];
  expect(await page.evaluate(overflow)).toEqual([0, 0]);
});

test('a step that loses at once is warned of first', async () => {
  const opening = '* first 1: AH 2D 3C 9S KC JD 4S 8H QS 2H, 1 draw: 5D, 1 play AH 1, 1 use 1, 1 end';
  const page = await table(`${opening}, 2 draw: 7C, 2 play JD 1, 2 use 1, 2 end, 1 play 2D 1`, {
    headers: { Tokens: 1 },
  });
  await place(page, 1).click();
  expect(await prompt(page).innerText()).toBe('That loses the game at once.');
  await button(page, 'Do it anyway').click();
  expect(await prompt(page).innerText()).toMatch(/wins as the last player in/);
});

test('at one screen no hand is in the page but its holder’s, and a public choice needs no curtain', async () => {
  const reversedTwo = '* first 1: 2C 2S AH 9S KC TD 4S 8H QS 6H, 1 draw: 5D, 1 play 2C 1, 1 end';
  const page = await table(`${reversedTwo}, 2 draw: 7C, 2 play TD 1, 2 end, 1 play 2S 1`, { seats: [] });
  const first = /King of clubs|K♣|\bKC\b/;
  const second = /Queen of spades|Q♠|\bQS\b|Seven of clubs|7♣|\b7C\b/;
  const shown = async () => {
    const html = await page.locator('main').innerHTML();
    return [first.test(html), second.test(html)];
  };
  await button(page, /show my cards/).waitFor();
  expect(await shown()).toEqual([false, false]);
  await button(page, /show my cards/).click();
  expect(await shown()).toEqual([true, false]);

  await place(page, 1).click();
  await button(page, 'Peek at hand').waitFor();
  expect(await shown()).toEqual([false, false]);
  await expectAccessible(page);
  await button(page, 'Peek at hand').click();
  expect(await shown()).toEqual([false, true]);
  await playOneDecision(page);
  await button(page, /show my cards/).waitFor();
  expect(await shown()).toEqual([false, false]);
});

test('the stack explorer reads out the cards picked', async () => {
  const page = await hall.visit('#/learn/nar/explorer');
  for (const name of [/^Ace of hearts/, /^Two of clubs/, /^Three of spades/])
    await button(page, name).click();
  expect(await page.locator('.nar-explorer').getByRole('status').innerText()).toMatch(/^Lose 2 tokens/);
  await expectAccessible(page);
});
