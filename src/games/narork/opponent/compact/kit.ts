import { type Gear, SUITS as SUIT_NAMES } from '../../rules/index.ts';

/** A stone's cards: one value for each suit, at these places, with 0 for no card and 1 for a spy. */
export type Kit = Uint8Array;

export const HELMET = SUIT_NAMES.indexOf('helmet');
export const SPEAR = SUIT_NAMES.indexOf('spear');
export const RIFLE = SUIT_NAMES.indexOf('rifle');
export const SPEED = SUIT_NAMES.indexOf('speed');
export const BUILDER = SUIT_NAMES.indexOf('builder');
export const CART = SUIT_NAMES.indexOf('cart');
export const AXE = SUIT_NAMES.indexOf('axe');
export const SPY = SUIT_NAMES.indexOf('spy');

export const SUITS = SUIT_NAMES.length;
export const TOP_VALUE = 6;
/** The length of a table that is indexed by a card's value. */
export const VALUES = TOP_VALUE + 1;

export function emptyKit(): Kit {
  return new Uint8Array(SUITS);
}

export function kitOf(gear: Gear): Kit {
  const kit = emptyKit();
  for (let suit = 0; suit < SUITS; suit++) kit[suit] = gear[SUIT_NAMES[suit]];
  return kit;
}

/** What a rifle of this value adds to an attack. */
export function shotOf(rifle: number): number {
  return rifle === TOP_VALUE ? 2 : Math.min(rifle, 1);
}
