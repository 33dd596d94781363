import { expect, test } from 'vitest';
import { logistic } from '../../src/games/narork/opponent/chances.ts';
import { fitLogistic } from './fit.ts';

test('it finds the weights that made the outcomes', () => {
  const truth = [0.8, -0.5, 0.3];
  const examples = Array.from({ length: 60 }, (_, i) => {
    const features = [1, i % 6, (i % 6) + (i % 5)];
    return { features, outcome: logistic(truth, features) };
  });
  expect(fitLogistic(examples)).toEqual(truth.map((weight) => expect.closeTo(weight, 2)));
});
