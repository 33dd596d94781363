import { Beliefs } from '../beliefs/beliefs.ts';
import { OURS, STONES, THEIRS } from '../compact/field.ts';
import { AXE, BUILDER, HELMET, RIFLE, SPEAR, SPEED, SUITS } from '../compact/kit.ts';
import type { Sight } from '../compact/sight.ts';
import { standing } from '../compact/turns.ts';
import { Danger } from './danger.ts';

/** Worth is counted in hundredths of an ordinary stone. */
export const BARE_WORTH = 70;

/** Our best stone is worth more by this share of its lead over the next, since nobody can do its work. */
const IRREPLACEABLE = 0.8;

const CARD_WORTH: Readonly<Record<number, readonly number[]>> = {
  [HELMET]: [0, 0, 6, 12, 18, 26, 36],
  [SPEAR]: [0, 0, 6, 13, 20, 28, 38],
  [RIFLE]: [0, 0, 4, 5, 6, 7, 13],
  [SPEED]: [0, 0, 3, 7, 7, 12, 17],
  [BUILDER]: [0, 0, 2, 4, 6, 7, 8],
  [AXE]: [0, 0, 3, 6, 9, 12, 15],
};

/** All that one decision works from: the position, what is believed of it, and what each stone is worth. */
export interface Outlook extends Sight {
  readonly beliefs: Beliefs;
  readonly danger: Danger;
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
  /** By stone. An enemy's is its expected worth. */
  readonly worth: Float32Array;
  readonly lead: number;
}

export function outlookOn(sight: Sight): Outlook {
  const beliefs = new Beliefs(sight);
  const ours = standing(sight.field, OURS);
  const theirs = standing(sight.field, THEIRS);
  const worth = new Float32Array(STONES);
  for (const stone of ours) worth[stone] = worthOf(sight.kits[stone]);
  const [champion, second = champion] = ours.toSorted((one, other) => worth[other] - worth[one]);
  worth[champion] += IRREPLACEABLE * (worth[champion] - worth[second]);
  for (const stone of theirs) worth[stone] = expectedWorth(beliefs, stone);
  const danger = new Danger(sight.field, beliefs);
  return { ...sight, beliefs, danger, ours, theirs, worth, lead: ours.length - theirs.length };
}

export function worthOf(kit: Uint8Array): number {
  let worth = BARE_WORTH;
  for (let suit = 0; suit < SUITS; suit++) worth += CARD_WORTH[suit]?.[kit[suit]] ?? 0;
  return worth;
}

function expectedWorth(beliefs: Beliefs, stone: number): number {
  let worth = BARE_WORTH;
  for (let suit = 0; suit < SUITS; suit++) {
    worth += beliefs.expect(stone, suit, (value) => CARD_WORTH[suit]?.[value] ?? 0);
  }
  return worth;
}

/** The chance that our stone would be removed at once if it stood on a cell. */
export function riskAt({ field, danger }: Outlook, stone: number, cell: number): number {
  return danger.chanceOf(cell, field.helmet[stone] + field.sticks[cell]);
}
