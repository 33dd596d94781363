import { expect, test } from 'vitest';
import { entryOf } from '../../src/catalogue/games.ts';
import { SCREENS } from '../../src/catalogue/screens.ts';
import { readLesson } from '../../src/core/lesson.ts';
import { NAR_DEALT, NARD_BLUNDER } from '../../src/core/testing/records.ts';
import { pack } from '../../src/web/review/link.ts';
import { expectAccessible, openHall, openRecord } from '../support/browser.ts';
import { button, logOf, typeAction } from '../support/page.ts';

const hall = openHall();

test('a review finds the blunder, sets it as practice, and can be retried from there', async () => {
  const page = await hall.visit();
  await openRecord(page, NARD_BLUNDER);
  await button(page, 'Review').click();
  await page.getByRole('region', { name: 'Log', exact: true }).getByText('Blunder −100%').click();
  await page.getByText(/Chances fell from 100% to 0%/).waitFor();
  await expectAccessible(page);

  await page.keyboard.press('End');
  await page.locator('.review-comment').getByText(/wins/).waitFor();
  await button(page, 'Practise my mistakes').click();
  await typeAction(page, 'move 6/5 5/off');
  await page.getByText('That gives up 100%. Try again.').waitFor();
  await typeAction(page, 'move 6/off 1/off');
  await page.getByText(/That is the best/).waitFor();
  await button(page, 'Finish').click();

  await button(page, 'Next slip').click();
  await button(page, 'Retry from here').click();
  await typeAction(page, 'move 6/off 1/off');
  await page.getByRole('heading', { name: 'You win' }).waitFor();
});

test('a shared link shows a seat only its own cards, until all are opened', async () => {
  const page = await hall.visit(`#/review/${await pack(NAR_DEALT)}/1`);
  const kingOfDiamonds = page.getByLabel(/king of diamonds/i);
  await page
    .getByLabel(/ace of hearts/i)
    .first()
    .waitFor();
  expect(await kingOfDiamonds.count()).toBe(0);
  await page.getByLabel('All cards open').check();
  await kingOfDiamonds.first().waitFor();
});

test('a damaged link says so, and offers the game up to there', async () => {
  const packed = await pack(NARD_BLUNDER);
  const page = await hall.visit(`#/review/${packed.slice(0, -12)}`);
  await page.getByText(/cut short after action \d/).waitFor();
  expect(await logOf(page)).toMatch(/throws 6-1/);
  await page.goto(`${page.url().split('#')[0]}#/review/1xyz`);
  await page.getByRole('heading', { name: 'This link holds no game' }).waitFor();
});

test.each(Object.keys(SCREENS))(
  'the first %s lesson runs to its end, and is then marked as finished',
  async (id) => {
    const { beats, entries, title } = readLesson((await SCREENS[id]()).lessons[0], entryOf({ id }).game);
    const page = await hall.visit(`#/learn/${id}`);
    await page.getByRole('link', { name: title }).click();
    for (const { kind, text, step } of beats.slice(0, -1)) {
      await page.locator('.lesson').getByText(text).waitFor();
      if (kind === 'ask') await typeAction(page, entries[step].action);
      else await button(page, 'Next').click();
    }
    await button(page, 'Next lesson').waitFor();
    if (id === 'nar') await expectAccessible(page);
    await page.getByRole('link', { name: 'All lessons' }).click();
    expect(await page.getByRole('link', { name: title }).textContent()).toMatch(/Finished/);
    if (id === 'nar') await expectAccessible(page);
  },
);

test('a Narork lesson labels the squares that it names', async () => {
  const page = await hall.visit('#/learn/narork/1');
  await button(page, 'Next').click();
  await page.getByText('Tap it, then e3.').waitFor();
  await typeAction(page, 'move e2 e3');
  await page.getByText('Move stone 2 from f2 to g3.').waitFor();
  expect(await page.locator('.narork-named').allTextContents()).toEqual(['f2', 'g3']);
});
