import type { Verdict } from '../../../../core/opponent.ts';
import { pick, type Rng } from '../../../../core/rng.ts';
import {
  enemyOf,
  equipAction,
  fileOf,
  formatAction,
  type Gear,
  type Square,
  standing,
  type View,
} from '../../rules/index.ts';
import { dealOut } from '../compact/deal-out.ts';
import { mirrored, placeOne, postings } from '../compact/posts.ts';
import type { Level } from '../levels.ts';
import type { Style } from '../styles.ts';
import { handChoices } from './hand.ts';

const EVEN = 0.5;

/** The choices before the first turn, best first. */
export function setUp(view: View, style: Style, level: Level, rng: Rng): Verdict[] {
  const hand = view.sides[view.seat - 1].hand ?? [];
  if (view.phase === 'hands')
    return handChoices(hand).filter(({ action }) => level.redraws || action === 'keep');
  if (view.phase === 'placing') return [{ action: place(view, style, rng), win: EVEN }];
  const loadout = dealOut(hand, pick(style.recipes, rng), level.disorder, rng);
  return [{ action: formatAction(equipAction(loadout)), win: EVEN }];
}

function toughness({ helmet, spear, builder, speed, rifle }: Gear): number {
  return 8 * helmet + 3 * spear + builder + speed + rifle;
}

/** While it is still free to choose, it lines up opposite the enemy, where its own stones have least far to go. */
function place(view: View, { formations }: Style, rng: Rng): string {
  const options = postings(view, [...formations, ...formations.map(mirrored)], toughness);
  const enemy = standing(view, enemyOf(view.seat)).map(({ square }) => square);
  const apart = (squares: readonly Square[]) =>
    enemy.length > 0 ? Math.abs(meanFile(squares) - meanFile(enemy)) : 0;
  const least = Math.min(...options.map(apart));
  return placeOne(
    view,
    pick(
      options.filter((squares) => apart(squares) === least),
      rng,
    ),
    rng,
  );
}

function meanFile(squares: readonly Square[]): number {
  return squares.reduce((sum, square) => sum + fileOf(square), 0) / squares.length;
}
