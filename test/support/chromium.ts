// Driving the app in Chromium, with no test runner, so that benchmarks and scripts can use it too.
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/programs.mjs';
import { addLag } from './lag.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Only there to end a hang. */
const PATIENCE_MS = 60_000;

/** Playwright types a text in line by line, which takes minutes for a long record. */
const LONGEST_TYPED = 2000;

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Put it on PATH, or set NARHALL_CHROMIUM.');
  // narhall.test is this machine under a name that browsers do not trust, as on a home network.
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP narhall.test 127.0.0.1'];
  return chromium.launch({ executablePath, args });
}

/**
 * A page in a context of its own, which gathers its console's errors in `page.errors`. `preferences` are
 * stored before the app first starts; `tolerate` matches errors that are expected; the rest go to Playwright.
 */
export async function openPage(browser, { preferences = {}, tolerate = /$^/, ...options } = {}) {
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-US',
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(
    (stored) => {
      if (!location.protocol.startsWith('http')) return;
      for (const [name, value] of Object.entries(stored)) {
        const key = `narhall:preference:${name}`;
        if (localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify(value));
      }
    },
    { pace: 'instant', sound: false, level: 1, ...preferences },
  );
  const page = Object.assign(await context.newPage(), { errors: [] });
  const note = (text) => tolerate.test(text) || page.errors.push(text);
  if (process.env.NARHALL_TEST_LAG) await addLag(page);
  page.on('console', (message) => message.type() === 'error' && note(message.text()));
  page.on('pageerror', (error) => note(error.stack ?? error.message));
  return page;
}

/** Opens a record and plays on from its end. `seats` lists who plays each seat: 'person' (the default) or 'computer'. */
export async function openRecord(page, record, seats = []) {
  await page.evaluate(() => {
    location.hash = '#/open';
  });
  if (record.length > LONGEST_TYPED) {
    await page
      .locator('input[type="file"]')
      .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(record) });
  } else {
    await page.getByLabel('Or paste a record').fill(record);
    await page.getByRole('button', { name: 'Read it' }).click();
  }
  for (const [index, kind] of seats.entries())
    await page.getByLabel('is played by').nth(index).selectOption(kind);
  await page.getByRole('button', { name: /^(Play on|Open)$/ }).click();
  await page.locator('.frame-board').waitFor();
}
