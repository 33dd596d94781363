import { expect, test } from 'vitest';
import {
  click,
  expectNoScrolling,
  openGame,
  playToEnd,
  SMALL_PHONE,
  touchAndDrag,
  WAYS,
} from '../support/board.ts';
import { expectAccessible, openHall } from '../support/browser.ts';
import { playOneDecision } from './nard-player.ts';

const hall = openHall();
const SOLO = ['person', 'computer'];

/** Opens a game with seat 1 to play this throw, from a `Position` or (with null) from the start. */
async function toPlay(game, position, dice, { seats, ...options } = {}) {
  const header = position ? `[Position "${position}"]\n` : '';
  const page = await openGame(hall, `[Game "${game}"]\n${header}* first 1\n* roll ${dice}\n`, seats, options);
  await page.locator('.prompt[data-active="true"]').waitFor();
  return page;
}

const place = (page, name) => page.locator(`.nard [data-place="${name}"]`);
const button = (page, name) => page.locator('.nard').getByRole('button', { name, exact: true });
const labelOf = (page, name) => place(page, name).getAttribute('aria-label');
const promptOf = (page) => page.locator('.nard .prompt-text').innerText();
const shows = (page, text) => page.getByText(text).first().waitFor({ state: 'attached' });

/** Each has the whole way round in it for a few men: entering or the head, the race, and bearing off. */
const ENDINGS = {
  nard: 'bar:1 8:1 3:1 / 13:1 8:2 6:4 5:2',
  'long-nardy': '24:2 4:1 / 24:1 15:1 7:2 5:3',
};

test.each(Object.keys(ENDINGS).flatMap((game) => WAYS.map((way) => [game, ...way])))(
  '%s is played to its end against the computer by %s',
  async (game, _way, press) => {
    const whole = game === 'nard' && press === click;
    const page = await toPlay(game, whole ? null : ENDINGS[game], '6-5', { seats: SOLO });
    await playToEnd(page, playOneDecision, press, /wins by bearing off|Computer resigned/);
    if (press === click) await expectAccessible(page);
  },
);

test('the last man is borne off by keyboard, with no die to dismiss, and a mars scores two', async () => {
  const page = await toPlay('long-nardy', '1:1 / 6:15', '6-5');
  await page.getByRole('button', { name: /^Point 1, 1 light man, can move to off/ }).press('6');
  expect(await page.locator('[data-result]').innerText()).toMatch(/mars, worth 2 points/);
});

test('a hit can be undone, even after the last die, and the turn waits for Done', async () => {
  const page = await toPlay('nard', '8:1 6:14 / 20:1 6:14', '3-1');
  await place(page, 8).click();
  await place(page, 6).click();
  await expect.poll(() => labelOf(page, 'bar')).toBe('Bar, 1 dark man');
  await expect.poll(() => promptOf(page)).toMatch(/Press Done/);

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect.poll(() => labelOf(page, 'bar')).toBe('Bar, empty');
  await expect.poll(() => labelOf(page, 5)).toBe('Point 5, 1 dark man');
  expect(await page.locator('.nard-picture > g [marker-start*="#nard-man"]').count()).toBe(30);

  await place(page, 8).click();
  await place(page, 6).click();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await shows(page, 'Light plays 8/5* 6/5');
});

test('a drag uses both dice, asks which way when one hits, and is refused with the rule', async () => {
  const page = await toPlay('nard', '24:1 / 7:1 2:14', '6-5');
  await place(page, 24).dragTo(place(page, 20));
  await expect.poll(() => promptOf(page)).toMatch(/24\/20 is 4 pips/);
  await expectAccessible(page);
  await place(page, 24).dragTo(place(page, 13));
  await expect.poll(() => promptOf(page)).toBe('Which way to point 13?');
  await button(page, 'Hit on 18').click();
  await expect.poll(() => promptOf(page)).toMatch(/^24\/18\* 18\/13/);
});

test('a refusal is repeated beside the place that was tried', async () => {
  const page = await toPlay('nard', '24:1 13:1 / 7:2 6:2', '6-5');
  // It stands for only a few seconds, so it is caught as it appears.
  const callout = await page.evaluateHandle(() => {
    const seen = {};
    new MutationObserver(() => {
      const element = document.querySelector('.callout');
      if (element) Object.assign(seen, { text: element.dataset.text, top: element.offsetTop });
    }).observe(document.body, { childList: true });
    return seen;
  });
  await place(page, 24).click();
  const { text, top } = await callout.jsonValue();
  const { y, height } = await place(page, 24).boundingBox();
  expect(text).toMatch(/closed/);
  await expect.poll(() => promptOf(page)).toContain(text);
  expect(Math.abs(top - y - height / 2)).toBeLessThan(height / 2);
});

test('on a small phone a man is dragged by touch, and a cancelled touch does no harm', async () => {
  const page = await toPlay('long-nardy', null, '6-5', SMALL_PHONE);
  for (const ending of ['touchCancel', 'touchEnd']) {
    await expect.poll(() => labelOf(page, 13)).toBe('Point 13, empty');
    const lift = await touchAndDrag(place(page, 24), place(page, 13));
    await page.getByRole('button', { name: /picked up/ }).waitFor();
    await lift(ending);
    await page.getByRole('button', { name: /picked up/ }).waitFor({ state: 'detached' });
  }
  await expect.poll(() => labelOf(page, 13)).toBe('Point 13, 1 light man');
  await expectNoScrolling(page);
  await expectAccessible(page);
});

const SHUT_OUT = '6:2 5:2 4:2 3:2 2:2 1:2';

test("the computer's blocked throw is held on the board with its reason", async () => {
  const page = await toPlay('nard', `20:1 ${SHUT_OUT} / bar:1`, '2-1', {
    seats: SOLO,
    preferences: { pace: 'relaxed' },
  });
  await place(page, 20).dragTo(place(page, 17));
  // The reason stands for only a few seconds, which polling on a busy machine could miss.
  const said = await page.locator('.nard .prompt-text').evaluateHandle((prompt) => {
    const texts = [];
    const observer = new MutationObserver(() => texts.push(prompt.textContent));
    observer.observe(prompt, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await button(page, 'Done').click();
  await page.locator('.prompt-text', { hasText: /could not play .* to play/ }).waitFor();
  expect((await said.jsonValue()).at(-2)).toMatch(/cannot play \d-\d: a man on the bar must enter/);
});

test('a blocked throw waits for Pass, until forced moves are made automatic', async () => {
  const page = await toPlay('nard', `bar:1 / 20:1 ${SHUT_OUT}`, '6-5');
  await expect.poll(() => promptOf(page)).toMatch(/cannot play 6-5: a man on the bar/);
  await button(page, 'Pass').waitFor();

  await button(page, 'Dice').click();
  expect(await page.getByRole('row', { name: /Sixes/ }).getByRole('cell').allInnerTexts()).toEqual([
    '1',
    '0',
    'about 0',
  ]);
  await expectAccessible(page);
  await page.getByLabel('Play forced moves').check();
  await shows(page, /Dark throws/);
});

const TO_DOUBLE = '[Game "backgammon"]\n[Match "5"]\n[Score "3-0"]\n[Position "1:1 / 6:15"]\n* first 1\n';

test('a double is confirmed and taken by keys, and the cube multiplies a gammon', async () => {
  const page = await openGame(hall, TO_DOUBLE, [], SMALL_PHONE);
  await place(page, 'cube').press('x');
  await place(page, 'cube').press('Escape');
  await button(page, 'Throw').waitFor();
  await place(page, 'cube').press('Enter');
  await place(page, 'cube').press('y');
  await shows(page, 'Dark may take and play for 2, or drop and lose 1.');
  await expectNoScrolling(page);
  await expectAccessible(page);
  await place(page, 'cube').press('y');
  await page.getByRole('button', { name: 'Dark owns the cube, at 2.' }).press('Enter');
  await shows(page, 'Your opponent owns the cube');
  await place(page, 1).click();
  expect(await page.locator('[data-result]').innerText()).toMatch(/a gammon, worth 4 points/);
});

test('a dropped double leads to the Crawford game, where the dice are thrown at once', async () => {
  const page = await openGame(hall, TO_DOUBLE);
  for (const name of ['Double', 'Double to 2', 'Drop']) await button(page, name).press('Enter');
  expect(await page.locator('[data-result]').innerText()).toMatch(/Dark dropped the double/);
  await page.getByRole('button', { name: /^Next game/ }).click();
  await page.getByRole('button', { name: /out of play in the Crawford game/ }).waitFor();
  await shows(page, /move a ringed man/);
});

test('the board throws for a player whom a double could gain nothing', async () => {
  const page = await openGame(hall, TO_DOUBLE.replace('3-0', '4-1'));
  await shows(page, /Light throws/);
});

test('a hit and run is refused on the board, with its rule', async () => {
  const page = await toPlay('takhteh', '6:2 3:2 / 21:1 6:14', '2-1');
  await place(page, 6).click();
  await shows(page, 'Now play the 1');
  await place(page, 4).click();
  await expect.poll(() => promptOf(page)).toMatch(/^No hitting and running: .* point 4/);
});
