import { expect, test } from 'vitest';
import { entryOf } from '../../src/catalogue/games.ts';
import { SCREENS } from '../../src/catalogue/screens.ts';
import { hashText } from '../../src/core/fairness/derive.ts';
import { writeRecord } from '../../src/core/record/write.ts';
import { randomGame } from '../../src/core/testing/play.ts';
import { NAR_DEALT, NARD_BLUNDER } from '../../src/core/testing/records.ts';
import { readCourse } from '../../src/study/lesson.ts';
import { pack } from '../../src/web/saves/link.ts';
import { expectAccessible, openHall, openRecord, PHONE } from '../support/browser.ts';
import { button, logOf, typeAction } from '../support/page.ts';

const hall = openHall();

test('a review finds the blunder, sets it as practice, and can be retried from there', async () => {
  const page = await hall.visit();
  await openRecord(page, NARD_BLUNDER);
  await button(page, 'Review').click();
  await page.getByRole('region', { name: 'Log', exact: true }).getByTitle('Blunder −100%').click();
  await page.getByText(/Chances fell from 100% to 0%/).waitFor();
  await expectAccessible(page);

  await page.keyboard.press('End');
  await page.locator('.prompt').getByText(/wins/).waitFor();
  expect(await page.locator('.review-comment').textContent()).toBe('');
  await button(page, 'Practise my mistakes').click();
  await typeAction(page, 'move 6/5 5/off');
  await page.getByText('That gives up 100%. Try again.').waitFor();
  await typeAction(page, 'move 6/off 1/off');
  await page.getByText(/That is the best/).waitFor();
  await button(page, 'Finish').click();

  await button(page, 'Next slip').click();
  await button(page, 'Play on from here').click();
  await typeAction(page, 'move 6/off 1/off');
  await page.getByRole('heading', { name: 'You win' }).waitFor();
});

test('Back and a reload return to a review where it was, already judged, and a retry keeps its players', async () => {
  const record = NARD_BLUNDER.replace('* first', '[Player1 "Ani"]\n[Player2 "Computer"]\n* first');
  const players = [
    { kind: 'person', name: 'Ani' },
    { kind: 'computer', level: 3 },
  ];
  const page = await hall.visit(`#/review/${await pack(record, players)}/2`, PHONE);
  const comment = page.locator('.review-comment');
  const atTheSlip = () => comment.getByText(/Chances fell/).waitFor();
  const press = async (name) => {
    if (!(await button(page, name).isVisible())) await button(page, 'Log and more').click();
    await button(page, name).click();
  };
  await page.getByLabel('Chances for Ani').waitFor({ state: 'attached' });
  await button(page, 'Next slip').click();
  await page.getByLabel('Review progress').waitFor({ state: 'detached' });

  // From here on no worker answers, so what is shown was kept.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.reload();
  await atTheSlip();
  await press('Practise my mistakes');
  await page.getByText('Slip 1 of 1').waitFor();
  await page.reload();
  await page.getByText('Slip 1 of 1').waitFor();
  await page.goBack();
  await atTheSlip();
  await press('Play on from here');
  await page.getByRole('heading', { name: 'Nard', exact: true }).waitFor();
  const saved = await page.evaluate(() =>
    localStorage.getItem(`narhall:game:${location.hash.split('/')[2]}`),
  );
  expect(JSON.parse(saved).players).toEqual(players);
  await page.goBack();
  await atTheSlip();
});

test('a link too long for messengers offers the file', async () => {
  const actionLines = [...randomGame(entryOf({ id: 'nar' }).game, {}, 1, { mostSteps: 12 })].map(
    ({ entry }) => entry,
  );
  const Notes = Array.from({ length: 50 }, (_, index) => hashText(String(index))).join('');
  const page = await hall.visit(
    `#/review/${await pack(writeRecord({ headers: { Game: 'nar', Notes }, actionLines }))}`,
  );
  await button(page, 'Share').click();
  await page.getByText(/messengers would cut it/).waitFor();
  await Promise.all([page.waitForEvent('download'), button(page, 'Download the file').click()]);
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

test.each([...Object.keys(SCREENS).map((id) => [id, 'course']), ['takhteh', 'strategy']])(
  'the first lesson of the %s %s runs to its end, and is then marked as finished',
  async (id, part) => {
    const [{ prompts, nodes, title }] = readCourse((await SCREENS[id]())[part], entryOf({ id }).game);
    const page = await hall.visit(`#/learn/${id}`);
    await page.getByRole('link', { name: title }).click();
    for (const { kind, text, step } of prompts.slice(0, -1)) {
      await page.locator('.lesson').getByText(text).waitFor();
      if (kind === 'ask') await typeAction(page, nodes[step + 1].entry.action);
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
