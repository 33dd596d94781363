import { expect, test } from 'vitest';
import { seededRng } from '../../src/core/rng.ts';
import { CORNER, equipForRoles } from '../../src/games/narork/opponent/roles.ts';
import { BARE } from '../../src/games/narork/rules/index.ts';
import { firstRoles, RoleFit } from './role-fit.ts';

test('a card moves to the square on which it wins games', () => {
  const rng = seededRng('role fit');
  const fit = new RoleFit();
  for (let game = 0; game < 1500; game++) {
    const places = [rng.int(12), rng.int(12)];
    const armies = places.map((place) => ({
      loadout: CORNER.map((_, role) => (role === place ? { ...BARE, axe: 6 } : BARE)),
      squares: CORNER,
    }));
    const [own, other] = places.map((place) => Number(CORNER[place] === 'b1'));
    fit.add(armies, [], 5 * (own - other));
  }
  const squareOfAxe = (roles) => CORNER[equipForRoles(['axe6'], roles).findIndex(({ axe }) => axe)];
  expect([firstRoles(), fit.fit()].map(squareOfAxe)).toEqual(['f2', 'b1']);
});
