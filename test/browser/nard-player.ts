// Plays Nard and Long Nardy on the page, as a person would.

const MOVABLE = '.nard [data-place][aria-label*="can move to"]';
const SEND =
  '.nard .prompt .button-primary[aria-disabled="false"], .nard .prompt .button-primary:not([aria-disabled])';

export function place(page, name) {
  return page.locator(`.nard [data-place="${name}"]`);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits for a turn, and says whether there is one: there is none once the game is over. */
export async function awaitTurn(page) {
  await page.locator('.nard .prompt[data-active="true"], [data-result]').first().waitFor();
  return (await page.locator('[data-result]').count()) === 0;
}

/** Plays a whole turn by clicks, always with the hindmost man, and waits until it has been taken. */
export async function playOneDecision(page) {
  if (!(await awaitTurn(page))) return;
  const step = await page.locator('.nard').getAttribute('data-step');
  for (let click = await nextClick(page, step); click; click = await nextClick(page, step)) {
    await page.mouse.click(click.x, click.y);
    if (click.sends) break;
  }
  await page.locator(`.nard[data-step="${step}"]`).waitFor({ state: 'detached' });
}

/** One round trip a click keeps a whole game quick. */
function nextClick(page, step) {
  return page.evaluate(
    ([step, movable, send]) => {
      if (document.querySelector('.nard').dataset.step !== step) return null;
      const target = document.querySelector(movable) ?? document.querySelector(send);
      if (!target) return null;
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, sends: target.matches(send) };
    },
    [step, MOVABLE, SEND],
  );
}
