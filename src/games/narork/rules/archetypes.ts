import { bySuit, type Card, type Gear, NONE, valuesIn } from './cards.ts';

const HIGH = 5;
const MID = 4;
const FAST = 4;
const BEST = 6;

const isWarrior = ({ spear, helmet }: Gear) => spear >= HIGH && helmet >= HIGH;
const isBuilder = ({ builder, cart }: Gear) => builder >= MID && cart >= HIGH;

/** The rarer and more particular come first. */
const ARCHETYPES = [
  { name: 'Ultimate Sniper', fits: ({ rifle, speed }: Gear) => rifle === BEST && speed === BEST },
  { name: 'Mounted Warrior', fits: (gear: Gear) => isWarrior(gear) && gear.speed >= FAST },
  {
    name: 'Warrior Fortress',
    fits: (gear: Gear) => isWarrior(gear) && gear.builder !== NONE && gear.cart >= HIGH,
  },
  { name: 'Barbarian', fits: (gear: Gear) => isWarrior(gear) && gear.axe >= HIGH },
  { name: 'Entrenched Cannon', fits: (gear: Gear) => gear.rifle >= HIGH && isBuilder(gear) },
  {
    name: 'Striker',
    fits: ({ spear, builder, speed }: Gear) => spear >= HIGH && builder >= HIGH && speed >= FAST,
  },
  { name: 'Warrior', fits: isWarrior },
  { name: 'Sniper', fits: ({ rifle, speed }: Gear) => rifle >= HIGH && speed >= FAST },
  { name: 'Cannon', fits: ({ rifle, speed }: Gear) => rifle >= HIGH && speed < FAST },
  { name: 'Builder', fits: isBuilder },
] as const;

export type Archetype = (typeof ARCHETYPES)[number]['name'];

/** Every archetype that a stone is, the most particular first. */
export function archetypesOf(gear: Gear): Archetype[] {
  return ARCHETYPES.filter(({ fits }) => fits(gear)).map(({ name }) => name);
}

/** How many stones of each archetype a hand could form, if it formed no others. */
export function archetypesIn(hand: readonly Card[]): { name: Archetype; count: number }[] {
  const values = bySuit((suit) => valuesIn(hand, suit));
  // Stacking the best with the best forms the most; a Cannon is the same stone with its speed left off.
  const stacked = hand.map((_, i) => bySuit((suit) => values[suit][i] ?? NONE));
  return ARCHETYPES.map(({ name, fits }) => ({
    name,
    count: stacked.filter((gear) => fits(gear) || fits({ ...gear, speed: NONE })).length,
  })).filter(({ count }) => count > 0);
}
