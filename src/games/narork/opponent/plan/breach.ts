import { BUILDER, HELMET, VALUES } from '../compact/kit.ts';
import type { Outlook } from './outlook.ts';

/** Axes beyond this outcut every builder, and blows beyond this beat every helmet on what is worth facing. */
export const AXES_ENOUGH = 7;
export const BLOWS_ENOUGH = 15;

/** Every stone can build to this height. */
const COMMON_PILE = 7;
/** How often a defender fails to see a blow coming, when it could have built its way out. */
const UNAWARES = 0.3;
const UNAWARES_AFTER_AXES = 0.1;
/** Cutting a fort down takes turns, in which things can go wrong. */
const GRIND = 0.9;
const GRIND_PER_ROUND = 0.04;

/**
 * The chance that attackers who stand round an enemy remove it, though it builds at every turn. They must
 * either overpower it as it stands, or cut sticks faster than it adds them and then beat its helmet and one build.
 */
export function breachChance(
  { field, beliefs }: Outlook,
  target: number,
  blows: number,
  axes: number,
): number {
  const sticks = field.sticks[field.cell[target]];
  let chance = 0;
  for (let builder = 0; builder < VALUES; builder++) {
    const builds = beliefs.chance(target, BUILDER, builder);
    for (let helmet = 0; helmet < VALUES && builds > 0; helmet++) {
      const spare = blows - (helmet || 1);
      if (spare >= 0)
        chance +=
          builds * beliefs.chance(target, HELMET, helmet) * against(sticks, builder || 1, spare, axes);
    }
  }
  return chance;
}

function against(sticks: number, builder: number, spare: number, axes: number): number {
  if (spare >= (sticks < COMMON_PILE ? sticks + builder : sticks)) return 1;
  if (spare >= builder && axes >= sticks) return GRIND;
  if (spare >= builder && axes > builder)
    return GRIND - (GRIND_PER_ROUND * (sticks - spare)) / (axes - builder);
  if (spare >= sticks) return UNAWARES;
  return spare >= sticks - axes && sticks > builder ? UNAWARES_AFTER_AXES : 0;
}
