import type { Square, Weapon } from '../../rules/index.ts';

export type MarkKind =
  | 'movable'
  | 'selected'
  | 'destination'
  | 'pending'
  | 'target'
  | 'spyable'
  | 'covered'
  | 'taking-part'
  | 'holding-back'
  | 'goal';

export interface Mark {
  readonly kind: MarkKind;
  readonly square: Square;
}

export interface Aim {
  readonly from: Square;
  readonly to: Square;
  readonly tool: Weapon | 'axe';
}

/** What the board draws over the position, for the decision in hand. */
export interface Marks {
  readonly squares: readonly Mark[];
  readonly aims?: readonly Aim[];
  /** Marches, each from its stone to its goal. */
  readonly routes?: readonly (readonly Square[])[];
  /** Stones that are planned but not yet placed. */
  readonly planned?: readonly { readonly number: number; readonly square: Square }[];
}

export function marked(kind: MarkKind, squares: readonly (Square | null)[]): Mark[] {
  return squares.flatMap((square) => (square ? [{ kind, square }] : []));
}

/** How each mark is said, after the square's own label. */
export const SPOKEN: Readonly<Record<MarkKind, string>> = {
  movable: 'can move',
  selected: 'selected',
  destination: 'move here',
  pending: 'press again to confirm',
  target: 'can be attacked',
  spyable: 'can be spied on',
  covered: 'in rifle range',
  'taking-part': 'taking part',
  'holding-back': 'holding back',
  goal: 'end of a march',
};
