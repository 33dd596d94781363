// Driving the Narork board, by the roles and names that a player meets.

export function button(page, name) {
  return page.locator('.narork').getByRole('button', { name, exact: true });
}

export function square(page, name) {
  return page.locator(`.narork [data-place="${name}"]`);
}

function marked(page, mark) {
  return page.locator(`.narork [data-place][aria-label*="${mark}"]`);
}

/** Makes the one decision that the board is asking for, by clicks. It attacks when it can, and else advances. */
export async function playOneDecision(page) {
  const prompt = page.locator('.narork .prompt[data-active="true"]');
  await prompt.waitFor();
  const plain = prompt.getByRole('button', { name: /^(Keep|Ready|Place stone \d+|Strike)$/ });
  if (await plain.count()) return plain.click();

  if (await marked(page, 'can be attacked').count()) {
    await marked(page, 'can be attacked').first().click();
    return button(page, 'Attack').click();
  }

  // Squares are listed from dark's side of the board.
  const isDark = (await marked(page, 'can move').first().getAttribute('aria-label')).includes('dark stone');
  const foremost = (squares) => (isDark ? squares.last() : squares.first());
  await foremost(marked(page, 'can move')).click();
  // On a shared screen a stone shows its moves only to someone who peeks.
  if (await button(page, 'Peek').count()) await button(page, 'Peek').click();
  if (!(await marked(page, 'move here').count()))
    return prompt.getByRole('button', { name: /^Build/ }).click();
  await foremost(marked(page, 'move here')).click();
  if (await marked(page, 'to confirm').count()) await marked(page, 'to confirm').click();
}

/** Presses Tab until the focus is on a control with this name, and then Enter. */
export async function pressByKeys(page, name) {
  const control = button(page, name);
  await control.waitFor();
  await tabUntil(page, control.and(page.locator(':focus')));
  await page.keyboard.press('Enter');
}

/** Tabs to the board, walks to a square by the names that a screen reader would hear, and presses Enter. */
export async function pickByKeys(page, name) {
  const focused = page.getByRole('group', { name: 'Board' }).locator(':focus');
  await tabUntil(page, focused);
  const [here] = (await focused.getAttribute('aria-label')).split(',');
  const east = name.charCodeAt(0) - here.charCodeAt(0);
  const north = Number(name.slice(1)) - Number(here.slice(1));
  const keys = [
    ...Array(Math.abs(east)).fill(east > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ...Array(Math.abs(north)).fill(north > 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
}

const MOST_TABS = 60;

async function tabUntil(page, wanted) {
  for (let tabs = 0; !(await wanted.count()); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab never reached ${wanted}.`);
    await page.keyboard.press('Tab');
  }
}
