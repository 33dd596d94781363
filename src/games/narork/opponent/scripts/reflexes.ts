import { ARMY, EMPTY, OURS, THEIRS } from '../compact/field.ts';
import { type Cell, STEPS } from '../compact/grid.ts';
import { HELMET } from '../compact/kit.ts';
import { isKnown } from '../compact/sight.ts';
import { felled, type Turn } from '../compact/turns.ts';
import type { Glance } from './glance.ts';

const KILL = 200;
const RESCUE = 80;
const BREACH = 40;
const SPYING = 22;
const PROBE = 6;
const MARK_TIME = -1.5;
const STEP_BACK = -8;
const POINTLESS = -50;
const RECKLESS = -100;

/** What every script does: kill when it can, save a stone in danger, and cut a fort down to within its reach. */
export function reflex(glance: Glance, turn: Turn): number {
  const { field, sight } = glance;
  switch (turn.kind) {
    case 'attack': {
      const chance = glance.killChance(turn.stone, field.power(OURS, field.cell[turn.stone]));
      if (chance > 0) return KILL * chance + PROBE;
      return isKnown(sight.clues[turn.stone], HELMET) ? POINTLESS : PROBE;
    }
    case 'spy':
      return sight.clues[turn.stone].possible.every((_, suit) => isKnown(sight.clues[turn.stone], suit))
        ? POINTLESS
        : SPYING;
    case 'build': {
      const power = field.power(THEIRS, field.cell[turn.stone]);
      const saves =
        field.canFall(turn.stone) && field.defence(turn.stone) + field.buildable(turn.stone) > power;
      return saves ? RESCUE + PROBE : 0;
    }
    case 'move':
      if (!glance.isSafeAt(turn.stone, turn.to)) return RECKLESS;
      if (field.canFall(turn.stone)) return RESCUE;
      return turn.to === sight.clues[turn.stone].previous ? STEP_BACK : 0;
    case 'destroy': {
      const enemy = field.at[turn.cell];
      if (enemy < ARMY) return isSheltered(glance, turn.cell) ? MARK_TIME : POINTLESS;
      const taken = felled(field, turn.cell, turn.by);
      const outcuts = taken > field.builder[enemy] || taken === field.sticks[turn.cell];
      const bare = field.power(OURS, turn.cell) + field.sticks[turn.cell] - field.builder[enemy];
      return outcuts && glance.killChance(enemy, bare) > 0 ? BREACH : POINTLESS;
    }
  }
}

/** There is no passing, so a script with nothing to do cuts down a pile that nobody can reach, and rebuilds it. */
function isSheltered(glance: Glance, cell: Cell): boolean {
  const { at } = glance.field;
  return (
    at[cell] !== EMPTY && !glance.isBesideEnemy(cell) && STEPS.every((step) => at[cell + step] !== EMPTY)
  );
}
