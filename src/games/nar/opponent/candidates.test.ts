import { expect, test } from 'vitest';
import { Candidates } from './candidates.ts';

/** How many of two plans are left, when the second has been `gap` behind in every one of so many deals. */
function leftAfter(deals, gap) {
  const candidates = new Candidates(
    [0, 1].map((first) => ({ actions: [first], firsts: [first], prior: 0.5 })),
  );
  for (const [index, { results }] of candidates.remaining.entries())
    results.push(...Array(deals).fill(0.5 - index * gap));
  candidates.eliminate(0.002);
  return candidates.remaining.length;
}

test('a plan is not dropped because a few deals have shown no difference', () => {
  expect(leftAfter(8, 0)).toBe(2);
  expect(leftAfter(400, 0)).toBe(1);
});

test('a plan that is far behind is dropped at once', () => {
  expect(leftAfter(8, 0.1)).toBe(1);
});
