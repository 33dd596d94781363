import { expect, test } from 'vitest';
import { RULES } from '../catalogue/games.ts';
import { loadOpponent } from '../catalogue/opponents.ts';
import { readAsset } from '../library/assets-node.ts';
import { decide, thinkingAbout } from './computer.ts';
import { readRecords } from './record/read.ts';
import { replayHistory } from './record/replay.ts';
import { gradeOf, review, tally } from './review.ts';
import { randomGame } from './testing/play.ts';
import { NARD_BLUNDER } from './testing/records.ts';

async function findingsOf(history) {
  const opponent = await loadOpponent(history.positions[0].game.id, readAsset);
  const computer = { level: 2, seed: 0 };
  const judge = {
    weigh: (view, also) => opponent.weigh(view, thinkingAbout(view, computer), also),
    glance: (view) => decide(opponent, view, { ...computer, level: 4 }).win,
  };
  const findings = [];
  for await (const finding of review(history, judge)) findings.push(finding);
  return findings;
}

test('throwing away a sure win costs everything, and is kept apart from the luck of the throw', async () => {
  const findings = await findingsOf(replayHistory(readRecords(NARD_BLUNDER)[0], RULES).history);
  const decisions = findings.flatMap(({ decision }) => decision ?? []);
  expect(decisions).toMatchObject([{ step: 2, seat: 1, played: 'move 6/5 5/off', best: 'move 6/off 1/off' }]);
  expect(decisions[0].loss).toBeCloseTo(1);
  expect(gradeOf(decisions[0].loss)).toBe('blunder');
  // Only the 11 throws with a six take both men off.
  expect(tally(findings, 1).luck).toBeCloseTo(1 - 11 / 36);
  expect(tally(findings, 2)).toMatchObject({ decisions: 0, loss: 0 });
});

test.each(RULES.map((game) => [game.id, game]))(
  'random %s play can be judged, set-up left out',
  async (_id, game) => {
    const steps = [...randomGame(game, {}, 3, { mostSteps: 70 })];
    const history = {
      positions: [steps[0].before, ...steps.map(({ position }) => position)],
      entries: steps.map(({ entry }) => entry),
    };
    const decisions = (await findingsOf(history)).flatMap(({ decision }) => decision ?? []);
    expect(decisions.some(({ loss }) => loss > 0)).toBe(true);
    for (const { step, played, loss } of decisions) {
      expect(played).toBe(history.entries[step].action);
      expect(played).not.toMatch(/^(keep|redraw|equip|place)/);
      expect(loss >= 0 && loss <= 1).toBe(true);
    }
  },
);
