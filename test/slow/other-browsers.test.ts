import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { longNardy, nar, nard, narork, seededRng, start } from '../../dist/index.js';
import { ROOT } from '../support/program.ts';
import { startServer } from '../support/server.ts';
import { launchFirefox, launchWebKit } from './other-browsers.ts';

/** Each board is left here in mid-game, for a person to look at. */
const SCREENSHOTS = join(ROOT, '.cache/screenshots');

const MEN = ['(Hit on|Via) \\d', 'move here', 'can move to', '^(Done|Pass)$'];
const CARDS = [
  '^Do it anyway',
  'Play \\S+ here',
  'Discard .+ here',
  'Ready to draw',
  'Can be (played|discarded)',
  'Can be named',
  'Ready to use',
  '^End turn',
];
const STONES = ['^(Keep|Ready|Place all|Strike|Attack)$', 'can be attacked', 'move here', 'can move'];

/** The headers make each game short. `presses` match the names of what to click, the most wanted first. */
const GAMES = [
  {
    game: nard,
    headers: { Position: '9:1 8:1 3:1 / 8:2 6:4 5:2' },
    presses: MEN,
    ending: /bearing off/,
  },
  {
    game: longNardy,
    headers: { Position: '9:2 4:1 / 7:2 5:3 6:2' },
    presses: MEN,
    ending: /bearing off|Computer resigned/,
  },
  { game: nar, headers: { TurnLimit: '4' }, presses: CARDS, ending: /wins|tied/ },
  { game: narork, headers: { TurnLimit: '4' }, presses: STONES, ending: /wins|tied/ },
];

/** Runs in the page. Gives the result, or else the middle of what to click, or null while there is neither. */
function look(presses) {
  const result = document.querySelector('[data-result]');
  if (result) return { result: result.textContent };
  if (
    !document.querySelector('.prompt[data-active="true"]') ||
    document.querySelector('[aria-busy="true"], .tap-guard[style*="translate"]')
  )
    return null;
  const buttons = [...document.querySelectorAll('.frame-board-inner :is(button:enabled, [role="button"])')];
  const named = (name) =>
    buttons.find((button) => new RegExp(name).test(button.getAttribute('aria-label') ?? button.textContent));
  const box = presses.map(named).find(Boolean)?.getBoundingClientRect();
  return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
}

function storageFor(game, headers) {
  const save = {
    version: 1,
    id: game.id,
    record: start(game, headers).playChance(seededRng(1)).record(),
    players: [
      { kind: 'person', name: 'Ani' },
      { kind: 'computer', level: 1 },
    ],
    updated: Date.now(),
    summary: { game: game.id, names: ['Ani', 'Computer'], result: null },
  };
  return { [`narhall:game:${game.id}`]: JSON.stringify(save), 'narhall:preference:pace': '"instant"' };
}

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('in %s', (name, launch) => {
  let [server, browser] = [];
  beforeAll(async () => {
    mkdirSync(SCREENSHOTS, { recursive: true });
    server = await startServer();
    browser = await launch();
    await browser.goto(server.url);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test.each(GAMES)(
    '$game.id is played to its end by clicks, against the computer',
    async ({ game, headers, presses, ending }) => {
      await browser.evaluate((items) => void Object.assign(localStorage, items), storageFor(game, headers));
      // The query makes it a new page, which reads its storage afresh.
      await browser.goto(`${server.url}/?${game.id}#/game/${game.id}`);
      const next = () => vi.waitUntil(() => browser.evaluate(look, presses), { timeout: 60_000 });
      let seen = await next();
      for (let clicks = 0; !seen.result; clicks++) {
        expect(clicks).toBeLessThan(500);
        if (clicks === 1 || clicks === 8)
          writeFileSync(join(SCREENSHOTS, `${name}-${game.id}.png`), await browser.screenshot());
        await browser.click(seen);
        seen = await next();
      }
      expect(seen.result).toMatch(ending);
      expect(browser.errors.splice(0)).toEqual([]);
    },
  );

  test('an error in the page would be noticed', async () => {
    await browser.evaluate(() => console.error('on purpose'));
    await expect.poll(() => browser.errors.join()).toContain('on purpose');
  });
});
