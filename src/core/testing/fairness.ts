import { describe, expect, test } from 'vitest';
import { decide } from '../computer.ts';
import { resultOf, seatsToAct } from '../position.ts';
import { seededRng } from '../rng.ts';

/**
 * Proves that an opponent does not cheat: swapping the secrets that a seat cannot know changes no answer.
 *
 * - `positions()`: positions with a seat to act.
 * - `opponent()`: the real opponent, or a promise of it.
 * - `peek(state, seat, computer)`: a twin that is given the true state. It must fail, or the test is blind.
 */
export function describeFairness({ game, positions, swapSecrets, opponent, peek, levels = [1, 3] }) {
  function changedAnswers(answer) {
    const rng = seededRng('fairness');
    const open = positions().filter((position) => !resultOf(position) && seatsToAct(position).length > 0);
    expect(open.length).toBeGreaterThan(0);
    return open.filter((position) => {
      const [seat] = seatsToAct(position);
      const [real, swapped] = [position.state, swapSecrets(position.state, seat, rng)].map((state) =>
        answer(state, seat),
      );
      return JSON.stringify(real) !== JSON.stringify(swapped);
    }).length;
  }

  describe(`the ${game.id} opponent is fair`, () => {
    test.each(levels)('level %i answers alike when the secrets are swapped', async (level) => {
      const loaded = await opponent();
      expect(
        changedAnswers((state, seat) => decide(loaded, game.view(state, seat), { level, seed: 1 })),
      ).toBe(0);
    });

    test('a twin that peeks is caught', () => {
      expect(
        changedAnswers((state, seat) => peek(state, seat, { level: levels.at(-1), seed: 1 })),
      ).toBeGreaterThan(0);
    });
  });
}
