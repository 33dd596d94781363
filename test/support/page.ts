// Small ways to use the page around a board, whatever the game.

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function logOf(page) {
  return page.locator('.log').textContent();
}

export async function typeAction(page, action) {
  await page.getByLabel('Type an action').fill(action);
  await page.keyboard.press('Enter');
}
