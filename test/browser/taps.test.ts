// What a tap draws first, what may follow a picture later, and what may not.
import { expect, test } from 'vitest';
import { caughtUp, openGame, SMALL_PHONE } from '../support/board.ts';
import { openHall } from '../support/browser.ts';
import { button, logOf } from '../support/page.ts';

const hall = openHall();
const SOLO = ['person', 'computer'];
const NARD = '[Game "nard"]\n* first 1\n* roll 6-5\n';
const HANDS = 'AH 2C 2D 9S KC TD 4S 8H QS 2H'.split(' ');
const NAR = `[Game "nar"]\n* first 1\n${HANDS.map((card) => `* card ${card}\n`).join('')}`;

const place = (page, name) => page.locator(`[data-place="${name}"]`);

/** The page as it is about to be painted for the first time after `press`. */
async function firstPicture(page, press) {
  const taken = await page.evaluateHandle(() => ({
    html: new Promise((resolve) => {
      const look = () => requestAnimationFrame(() => resolve(document.body.innerHTML));
      window.addEventListener('click', look, { capture: true, once: true });
    }),
  }));
  await press();
  return taken.evaluate(({ html }) => html);
}

test('a tap’s first picture has its card and its prompt, and the previews follow', async () => {
  const page = await openGame(hall, NAR, SOLO, SMALL_PHONE);
  const html = await firstPicture(page, () => place(page, 'card:AH').tap());
  expect(html).toMatch(/data-sprite="AH"[^>]* data-mark="selected"/);
  expect(html).toContain('Pick a marked place for A♥');
  await caughtUp(page);
  expect(await place(page, 'stack:1:1').getAttribute('aria-label')).toContain('Play A♥ here');
});

test('a man is on its way in the first picture of its move, and one that is picked up is ringed in it', async () => {
  const page = await openGame(hall, NARD, [], { ...SMALL_PHONE, preferences: { pace: 'relaxed' } });
  await page.locator('.nard-ring').first().waitFor();
  const men = page.locator('.nard-picture > g:has([marker-start*="#nard-man"])');
  const flight = await men.evaluateHandle((all) => ({
    progress: new Promise((resolve) => {
      const look = () => resolve(all.getAnimations({ subtree: true })[0].effect.getComputedTiming().progress);
      new MutationObserver(look).observe(all, { childList: true });
    }),
  }));
  expect(await firstPicture(page, () => place(page, 13).tap())).toContain('13/7. Now play the 5');
  expect(await flight.evaluate(({ progress }) => progress)).toBeGreaterThan(0.05);

  const picking = await openGame(hall, NARD, [], {
    ...SMALL_PHONE,
    preferences: { 'nard-tap-picks-up': true },
  });
  expect(await firstPicture(picking, () => place(picking, 13).tap())).toContain('data-held="true"');
});

test('each card is a layer of its own, and one that is played is not taken out of the page', async () => {
  const page = await openGame(hall, `${NAR}1 draw\n* card 5D\n`, SOLO, SMALL_PHONE);
  const removed = await page.locator('.nar-cards').evaluateHandle((cards) => {
    const nodes = [];
    const note = (changes) => nodes.push(...changes.flatMap(({ removedNodes }) => [...removedNodes]));
    new MutationObserver(note).observe(cards, { childList: true });
    return nodes;
  });
  const session = await page.context().newCDPSession(page);
  let drawn = [];
  session.on('LayerTree.layerTreeDidChange', ({ layers = [] }) => {
    drawn = layers.filter((layer) => layer.drawsContent && layer.backendNodeId);
  });
  await session.send('LayerTree.enable');
  await place(page, 'card:AH').tap();
  await place(page, 'stack:1:1').tap();
  await place(page, 'card:AH').waitFor({ state: 'detached' });

  async function cardLayers() {
    const described = drawn.map(({ backendNodeId }) => session.send('DOM.describeNode', { backendNodeId }));
    return (await Promise.all(described)).filter(({ node }) => node.attributes?.includes('nar-card')).length;
  }
  await expect.poll(cardLayers).toBe(await page.locator('.nar-card').count());
  expect(await removed.evaluate(({ length }) => length)).toBe(0);
});

test('a key holds nothing back, so the place that takes the focus is already described', async () => {
  const page = await openGame(hall, NAR, SOLO);
  await place(page, 'card:AH').press('Enter');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toContain('Play A♥ here');
});

test('the tap that ends a turn at one screen takes that hand out of its first picture', async () => {
  const page = await openGame(hall, `${NAR}1 draw\n* card 5D\n1 play 2C 1\n`, [], SMALL_PHONE);
  const secret = /King of clubs|K♣|\bKC\b|Five of diamonds|5♦|\b5D\b/;
  await page.getByRole('button', { name: /show my cards/ }).tap();
  await place(page, 'card:KC').waitFor();
  const html = await firstPicture(page, () => button(page, 'End turn').tap());
  expect(html).toContain('show my cards');
  expect(html).not.toMatch(secret);
});

test('a touch is one click, and a finger that strays or is joined by another is none', async () => {
  const page = await openGame(hall, NARD, [], SMALL_PHONE);
  const clicked = await page.evaluateHandle(() => {
    const places = [];
    window.addEventListener('click', ({ target }) => places.push(target.dataset.place), true);
    return places;
  });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const { x, y } = await place(page, 4).boundingBox();
  const finger = { x: x + 10, y: y + 10, id: 0 };

  await touch('touchStart', finger);
  await touch('touchMove', { ...finger, x: finger.x + 40 });
  await touch('touchEnd');
  await touch('touchStart', finger);
  await touch('touchStart', finger, { ...finger, y: finger.y - 80, id: 1 });
  await touch('touchEnd');
  await place(page, 13).tap();
  await place(page, 8).tap();
  await button(page, 'Done').and(page.locator('[aria-disabled="false"]')).waitFor();
  expect(await clicked.jsonValue()).toEqual(['13', '8']);
});

test('a flick that ends before the page is drawn again is a whole drag', async () => {
  const page = await openGame(hall, NARD);
  await place(page, 13).waitFor();
  await page.evaluate(() => {
    for (const [type, name] of Object.entries({ pointerdown: 13, pointermove: 8, pointerup: 8 })) {
      const target = document.querySelector(`[data-place="${name}"]`);
      const { x, y, width, height } = target.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      target.dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true, bubbles: true }));
    }
  });
  await expect.poll(() => page.locator('.prompt-text').textContent()).toMatch(/^13\/8\. Now play the 6/);
});

test('a tap that follows a drop is taken, however late the page’s timers run', async () => {
  const page = await openGame(hall, NARD);
  await place(page, 13).waitFor();
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await place(page, 13).dragTo(place(page, 8));
  await place(page, 13).click();
  await expect.poll(() => page.locator('.prompt-text').textContent()).toMatch(/^13\/8 13\/7\./);
});

test('a page that is left before a move has been painted still keeps the move', async () => {
  const page = await openGame(hall, NARD);
  await place(page, 13).click();
  await place(page, 13).click();
  const reloaded = page.waitForEvent('load');
  await button(page, 'Done').evaluate((done) => {
    window.requestAnimationFrame = window.setTimeout = () => 0;
    done.click();
    location.reload();
  });
  await reloaded;
  await expect.poll(() => logOf(page)).toMatch(/Light plays 13\/7 13\/8/);
});
