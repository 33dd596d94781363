// Working a board in the three ways that people do, whatever the game.
import { expect } from 'vitest';
import { openRecord } from './chromium.ts';

const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const MOST_KEYS = 400;

export const click = (control) => control.click().then(() => caughtUp(control.page()));

/** Tab to reach the board or the button, arrows within the board, then Enter. */
export async function pressByKeys(control) {
  const { keyboard } = control.page();
  const wanted = await control.elementHandle();
  const visits = new Map();
  for (let keys = 0; keys < MOST_KEYS; keys++) {
    const { arrived, within, after, at, arrow } = await wanted.evaluate(bearing);
    if (arrived) return keyboard.press('Enter');
    // Each return to a place tries the next arrow round, so no loop can last.
    const returns = visits.get(at) ?? 0;
    visits.set(at, returns + 1);
    await keyboard.press(within ? ARROWS[(arrow + returns) % ARROWS.length] : after ? 'Tab' : 'Shift+Tab');
  }
  throw new Error(`The keyboard cannot reach ${control}.`);
}

function bearing(wanted) {
  const focused = document.activeElement;
  const [from, to] = [focused, wanted].map((element) => element.getBoundingClientRect());
  const right = (to.left + to.right - from.left - from.right) / 2;
  const down = (to.top + to.bottom - from.top - from.bottom) / 2;
  const vertical = Math.abs(down) > from.height / 2;
  return {
    arrived: focused === wanted,
    within: Boolean(wanted.closest('[role="group"]')?.contains(focused)),
    after: Boolean(focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING),
    at: focused.getAttribute('aria-label'),
    arrow: vertical ? (down > 0 ? 1 : 3) : right > 0 ? 0 : 2,
  };
}

/** A screen reader activates a control where it stands, with no pointer and no knowledge of the picture. */
const activate = (control) => control.dispatchEvent('click');

/** For `test.each`. The players choose by roles and names alone, so only the pressing differs. */
export const WAYS = [
  ['clicking', click],
  ['keyboard alone', pressByKeys],
  ['screen reader alone', activate],
];

/** What is said of a board follows a click by a frame or two. */
export const caughtUp = (page) =>
  page.locator('[data-board][aria-busy="true"]').waitFor({ state: 'detached' });

/** Opens a record for a new visitor, whose throws and deals are the same on every run. */
export async function openGame(hall, record, seats = [], options = {}) {
  const page = await hall.visit('#/open', options);
  await page.evaluate(() => {
    let seed = 1;
    crypto.getRandomValues = (words) => {
      for (const index of words.keys()) {
        seed = (seed * 48271) % 0x7fffffff;
        words[index] = seed;
      }
      return words;
    };
  });
  await openRecord(page, record, seats);
  await page.locator('.prompt').waitFor({ state: 'attached' });
  return page;
}

/**
 * Waits until the board asks for a decision, lifting any curtain, has `decide` make it, and waits until it
 * has been taken. Resolves to false if the game is over instead.
 */
export async function whenAsked(page, press, decide) {
  const [result, curtain] = [page.locator('[data-result]'), page.locator('.cover-curtain button')];
  await page.locator('.prompt[data-active="true"]').or(curtain).or(result).first().waitFor();
  if (await result.count()) return false;
  if (await curtain.count()) await press(curtain);
  const board = page.locator('.frame-board-inner');
  await caughtUp(page);
  const taken = page.locator(
    `.frame-board-inner:not([data-step="${await board.getAttribute('data-step')}"])`,
  );
  await decide(board, taken);
  await taken.waitFor();
  return true;
}

/** Has a player play on to the end, which a screen reader must be told of, as of what the computer does. */
export async function playToEnd(page, playOneDecision, press, ending) {
  const announced = () => page.getByRole('log', { name: 'Announcements' }).textContent();
  let heardComputer = false;
  while (await playOneDecision(page, press)) heardComputer ||= /Computer/.test(await announced());
  expect(await page.locator('[data-result]').innerText()).toMatch(ending);
  expect(await announced()).toMatch(ending);
  expect(heardComputer || /Computer/.test(await announced())).toBe(true);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags a finger from one place to another. Resolves to a function that ends the touch, or has the system cancel it. */
export async function touchAndDrag(source, target) {
  const page = source.page();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [from, to] = [await centreOf(source), await centreOf(target)];
  await touch('touchStart', from);
  await touch('touchMove', { x: from.x, y: from.y - 30 });
  await touch('touchMove', to);
  return (ending = 'touchEnd') => touch(ending);
}

export async function expectNoScrolling(page) {
  const overflow = () => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollY, scrollWidth - innerWidth, scrollHeight - innerHeight];
  };
  expect(await page.evaluate(overflow)).toEqual([0, 0, 0]);
}

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
