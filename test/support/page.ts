// Small ways to use the page around a board, whatever the game.

/** Browsers log each attempt to reach a server that is down. */
export const WHILE_DOWN = { tolerate: /WebSocket connection to|Failed to load resource/ };

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function link(page, name) {
  return page.getByRole('link', { name, exact: true });
}

export function logOf(page) {
  return page.locator('.log').textContent();
}

export async function typeAction(page, action) {
  await page.getByLabel('Type an action').fill(action);
  await page.keyboard.press('Enter');
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
}
