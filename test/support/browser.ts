import AxeBuilder from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium, openPage } from './chromium.ts';
import { startServer } from './server.ts';

export { DESKTOP, openRecord, PHONE } from './chromium.ts';

/**
 * Gives a test file one server and one Chromium. `hall.visit(path, options)` opens a page as a new visitor;
 * after each test those pages are closed, and any error in their consoles fails it.
 */
export function openHall(serverOptions = {}) {
  const pages = [];
  const hall = {
    server: undefined,
    browser: undefined,
    async visit(path = '', options = {}) {
      const page = await openPage(hall.browser, options);
      pages.push(page);
      await page.goto(path.startsWith('http') ? path : `${hall.server.url.replace(/\/$/, '')}/${path}`);
      return page;
    },
  };
  beforeAll(async () => {
    [hall.server, hall.browser] = await Promise.all([startServer(serverOptions), launchChromium()]);
  });
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(pages.splice(0).map((page) => page.context().close()));
    expect(errors).toEqual([]);
  });
  afterAll(() => Promise.all([hall.browser?.close(), hall.server?.stop()]));
  return hall;
}

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor();
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Themes differ only in colour, so the other rules need one run.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules(COLOUR_RULES) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`),
    );
    expect(found).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
