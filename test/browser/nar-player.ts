// Plays NAR from what a screen reader is told: roles and accessible names, and nothing of the picture.

const ASKED = '.nar-board .prompt[data-active="true"], .cover-curtain, [data-result]';
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

const CARD = /Can be played|Can be discarded/;
const DROP = /Play \S+ here/;
const STEPS = [/Ready to draw/, /Can be named/, /Ready to use/];

export const click = (locator) => locator.click();

/**
 * Waits until the board asks for a decision, lifting the curtain if need be, and makes it. `press` works a
 * button. Resolves to false if the game is over instead.
 */
export async function playOneDecision(page, press = click) {
  await page.locator(ASKED).first().waitFor();
  if (await page.locator('[data-result]').count()) return false;
  const curtain = page.getByRole('button', { name: /show my cards/ });
  if (await curtain.count()) await press(curtain);

  const board = page.locator('.nar-board');
  const step = await board.getAttribute('data-step');
  const moved = page.locator(`.nar-board:not([data-step="${step}"])`);
  const anyway = board.getByRole('button', { name: 'Do it anyway' });
  await decide(board, press);
  await moved.or(anyway).first().waitFor();
  if (await anyway.count()) await press(anyway);
  await moved.waitFor();
  return true;
}

async function decide(board, press) {
  const button = (name) => board.getByRole('button', { name }).first();
  const names = await board.getByRole('group', { name: 'NAR table' }).ariaSnapshot();
  const wanted = [DROP, STEPS[0], CARD, ...STEPS].find((name) => name.test(names));
  if (!wanted) return press(button('End turn'));
  await press(button(wanted));
  if (wanted === CARD) await press(button(/Can be played/.test(names) ? DROP : /Discard .+ here/));
}

/** Works a button by keys alone: Tab to reach the table or the button, arrows within the table, then Enter. */
export async function pressByKeys(locator) {
  const page = locator.page();
  const wanted = await locator.elementHandle();
  const tried = new Map();
  for (let keys = 0; keys < 400; keys++) {
    const { arrived, within, after, at, arrow } = await wanted.evaluate(bearing);
    if (arrived) return page.keyboard.press('Enter');
    // Each return to a place tries the next arrow round, so no loop can last.
    const returns = tried.get(at) ?? 0;
    tried.set(at, returns + 1);
    await page.keyboard.press(
      within ? ARROWS[(arrow + returns) % ARROWS.length] : after ? 'Tab' : 'Shift+Tab',
    );
  }
  throw new Error(`The keyboard cannot reach ${locator}`);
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
