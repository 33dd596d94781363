import { OURS } from '../compact/field.ts';
import { CELLS } from '../compact/grid.ts';
import { formation } from '../compact/posts.ts';
import type { Turn } from '../compact/turns.ts';
import type { Glance } from './glance.ts';
import type { Script } from './script.ts';

type Move = Extract<Turn, { kind: 'move' }>;

const THREAT = 18;
const APPROACH = 6;
const IDLE_MOVE = -3;
const FULL_DEFENCE = 19;

/** The weakest stone builds first: from 1 for a bare stone down to nothing for the tallest fort. */
function needToBuild({ field }: Glance, stone: number): number {
  return (FULL_DEFENCE - field.defence(stone)) / (FULL_DEFENCE - 1);
}

/** A move with no purpose falls to the stone that it leaves best defended. */
function idleMove({ field }: Glance, { stone, to }: Move): number {
  return IDLE_MOVE - (FULL_DEFENCE - field.helmet[stone] - field.sticks[to]) / 2;
}

/** Whether the move brings the stone nearer to the enemy that is softest for its distance. */
function closesIn(glance: Glance, { stone, to }: Move): boolean {
  const { field } = glance;
  const from = field.cell[stone];
  const effort = (enemy: number) =>
    glance.walkTo(enemy)[from] + 2 * field.defence(enemy) + glance.sight.clues[enemy].cards;
  const prey = glance.theirs.reduce((best, enemy) => (effort(enemy) < effort(best) ? enemy : best));
  const beside = field.neighbours[OURS * CELLS + field.cell[prey]] & (1 << stone);
  return !beside && glance.walkTo(prey)[to] < glance.walkTo(prey)[from];
}

/** Fast, helmeted rifles raid from the first turn. The rest stay at home, and build when the raid finds nothing. */
const striking: Script = {
  recipe: { speed: 0, rifle: 0, helmet: 0, spear: 0, axe: 0, spy: 0, builder: 4, cart: 4 },
  formation: formation('f2 g2 e2 h2 d2 i2 d1 i1 e1 h1 f1 g1'),
  habit(glance, turn) {
    const { field } = glance;
    if (turn.kind === 'build') return (APPROACH + 1) * needToBuild(glance, turn.stone) ** 2;
    if (turn.kind !== 'move') return 0;
    const raids =
      field.speed[turn.stone] > 0 && (field.range[turn.stone] > 0 || field.helmet[turn.stone] > 1);
    if (!raids) return idleMove(glance, turn);
    return (
      THREAT * glance.killChanceFrom(turn.stone, turn.to) +
      (closesIn(glance, turn) ? APPROACH : idleMove(glance, turn))
    );
  },
};

const CASTLE_BUILD = 15;
const RETURN_TO_WALL = 20;

/** Two rows in a corner with the cards on the rim. It builds as high as it can, and moves only when it must. */
const castling: Script = {
  recipe: { helmet: 0, spear: 0, builder: 0, cart: 0, rifle: 2, axe: 1, spy: 4, speed: 4 },
  formation: formation('f2 f1 e2 a2 d2 b2 c2 e1 d1 c1 b1 a1'),
  habit(glance, turn) {
    const { field, sight } = glance;
    if (turn.kind === 'build') {
      const cell = field.cell[turn.stone];
      const onRim = sight.clues[turn.stone].cards > 0 || glance.isBesideEnemy(cell);
      return CASTLE_BUILD * needToBuild(glance, turn.stone) * (onRim ? 1 : 0.5);
    }
    if (turn.kind !== 'move') return 0;
    const gained = field.sticks[turn.to] - field.sticks[field.cell[turn.stone]];
    const returns = gained > 0 && turn.to === sight.clues[turn.stone].previous;
    return returns ? RETURN_TO_WALL + gained : idleMove(glance, turn);
  },
};

const DUG_IN = 3;
const DIG_IN = 9;
const FIGHTER = 3;

/** Armed stones walk up together, digging in as they go, while the rest fortify the camp. */
const advancing: Script = {
  recipe: { helmet: 0, spear: 0, builder: 1, axe: 0, speed: 2, spy: 2, rifle: 4, cart: 4 },
  formation: formation('f2 g2 e2 h2 d2 i2 d1 i1 e1 h1 f1 g1'),
  habit(glance, turn) {
    const { field, sight } = glance;
    if (turn.kind === 'build') {
      const exposed = field.defence(turn.stone) < DUG_IN || glance.isBesideEnemy(field.cell[turn.stone]);
      return (exposed ? 2 * DIG_IN : APPROACH + 2) * needToBuild(glance, turn.stone);
    }
    if (turn.kind !== 'move') return 0;
    if (field.helmet[turn.stone] + field.blow[turn.stone] <= FIGHTER) return idleMove(glance, turn);
    // Whoever has waited longest goes next, which keeps the line together.
    const waited = Math.min(sight.clues[turn.stone].settledFor, DIG_IN) / DIG_IN;
    const advance = closesIn(glance, turn) ? APPROACH - 1 + 2 * waited : idleMove(glance, turn);
    return advance + (THREAT / 2) * glance.killChanceFrom(turn.stone, turn.to);
  },
};

export const SCRIPTS: ReadonlyMap<string, Script> = new Map([
  ['striking-script', striking],
  ['castling-script', castling],
  ['advancing-script', advancing],
]);
