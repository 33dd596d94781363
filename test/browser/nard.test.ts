import { expect, test } from 'vitest';
import { expectAccessible, openRecord, PHONE, useHall } from '../support/browser.ts';
import { awaitTurn, centreOf, place, playOneDecision } from './nard-player.ts';

const hall = useHall();

/** Opens a game with seat 1 to play this throw, from a `Position` or (with null) from the start. */
async function toPlay(game, position, dice, { seats, ...options } = {}) {
  const page = await hall.visit('', options);
  const header = position ? `[Position "${position}"]\n` : '';
  await openRecord(page, `[Game "${game}"]\n${header}* first 1\n* roll ${dice}\n`, seats);
  await page.locator('.nard').waitFor();
  return page;
}

const button = (page, name) => page.locator('.nard').getByRole('button', { name, exact: true });
const labelOf = (page, name) => place(page, name).getAttribute('aria-label');
const promptOf = (page) => page.locator('.nard .prompt-text').innerText();
const shows = (page, text) => page.getByText(text).first().waitFor({ state: 'attached' });

test.each([
  ['nard', null],
  ['long-nardy', '24:2 13:1 8:1 6:2 4:2 / 24:2 15:1 7:2 5:3'],
])('%s is played to its end against the computer by clicking', async (game, position) => {
  const page = await toPlay(game, position, '6-5', { seats: ['person', 'computer'] });
  while (await awaitTurn(page)) await playOneDecision(page);
  expect(await page.locator('[data-result]').innerText()).toMatch(/wins by bearing off/);
});

test.each([
  ['nard', 'bar:1 / 6:3'],
  ['long-nardy', '9:1 2:1 / 6:3'],
])('%s is played to its end by keyboard, from what a screen reader is told', async (game, position) => {
  const page = await toPlay(game, position, '6-5');
  const board = page.getByRole('group', { name: 'Board' });
  const focused = () => page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? '');
  while (!/^(Bar|Point)/.test(await focused())) await page.keyboard.press('Tab');

  while (await awaitTurn(page)) {
    const movable = board.getByRole('button', { name: /can move to/ }).first();
    if ((await movable.count()) === 0) await page.keyboard.press('d');
    else {
      await arrowTo(page, movable);
      await page.keyboard.press('Enter');
      await arrowTo(page, board.getByRole('button', { name: /move here/ }).first());
      await page.keyboard.press('Enter');
    }
  }
  expect(await page.getByRole('button', { name: /^Off, / }).getAttribute('aria-label')).toMatch(
    /15 (light|dark) men/,
  );
});

/** Walks the focus to a place with the arrow keys: to its row, then along it. */
async function arrowTo(page, target) {
  const goal = await centreOf(target);
  for (let presses = 0; presses < 30; presses++) {
    const { x, y } = await centreOf(page.locator(':focus'));
    if (x === goal.x && y === goal.y) return;
    if (Math.abs(y - goal.y) > 1) await page.keyboard.press(y < goal.y ? 'ArrowDown' : 'ArrowUp');
    else await page.keyboard.press(x < goal.x ? 'ArrowRight' : 'ArrowLeft');
  }
  throw new Error('The arrows do not reach that place.');
}

test('the last man is borne off by keyboard, with no die to dismiss, and a mars scores two', async () => {
  const page = await toPlay('long-nardy', '1:1 / 6:15', '6-5');
  await page.getByRole('button', { name: /^Point 1, 1 light man, can move to off/ }).press('6');
  expect(await page.locator('[data-result]').innerText()).toMatch(/mars, worth 2 points/);
});

test('a hit can be undone, even after the last die, and the turn waits for Done', async () => {
  const page = await toPlay('nard', '8:1 6:14 / 20:1 6:14', '3-1');
  await place(page, 8).click();
  await place(page, 6).click();
  expect(await labelOf(page, 'bar')).toBe('Bar, 1 dark man');
  expect(await promptOf(page)).toMatch(/Press Done/);

  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  expect(await labelOf(page, 'bar')).toBe('Bar, empty');
  expect(await labelOf(page, 5)).toBe('Point 5, 1 dark man');
  expect(await page.locator('.nard-picture > g use[href^="#nard-man"]').count()).toBe(30);

  await place(page, 8).click();
  await place(page, 6).click();
  await expectAccessible(page);
  await button(page, 'Done').click();
  await shows(page, 'Light plays 8/5* 6/5');
});

test('a drag uses both dice, asks which way when one hits, and is refused with the rule', async () => {
  const page = await toPlay('nard', '24:1 / 7:1 2:14', '6-5');
  await place(page, 24).dragTo(place(page, 20));
  expect(await promptOf(page)).toMatch(/24\/20 is 4 pips/);
  await place(page, 24).dragTo(place(page, 13));
  expect(await promptOf(page)).toBe('Which way to point 13?');
  await button(page, 'Hit on 18').click();
  expect(await promptOf(page)).toMatch(/^24\/18\* 18\/13/);
});

test('on a small phone a man is dragged by touch, and a cancelled touch does no harm', async () => {
  const page = await toPlay('long-nardy', null, '6-5', { ...PHONE, viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [from, to] = [await centreOf(place(page, 24)), await centreOf(place(page, 13))];
  for (const ending of ['touchCancel', 'touchEnd']) {
    expect(await labelOf(page, 13)).toBe('Point 13, empty');
    await touch('touchStart', from);
    await touch('touchMove', { x: from.x, y: from.y - 40 });
    await touch('touchMove', to);
    await page.getByRole('button', { name: /picked up/ }).waitFor();
    await touch(ending);
    await page.getByRole('button', { name: /picked up/ }).waitFor({ state: 'detached' });
  }
  expect(await labelOf(page, 13)).toBe('Point 13, 1 light man');
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollHeight])).toEqual([0, 640]);
  await expectAccessible(page);
});

const SHUT_OUT = '6:2 5:2 4:2 3:2 2:2 1:2';

test("the computer's blocked throw is held on the board with its reason", async () => {
  const page = await toPlay('nard', `20:1 ${SHUT_OUT} / bar:1`, '2-1', {
    seats: ['person', 'computer'],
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
  expect(await promptOf(page)).toMatch(/cannot play 6-5: a man on the bar/);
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
