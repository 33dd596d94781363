import { enemyOf, type Gear, type SeenStone, SQUARES, SUITS, type View } from '../../rules/index.ts';
import { Field } from './field.ts';
import { type Cell, cellNamed, NOWHERE } from './grid.ts';
import { type Kit, kitOf } from './kit.ts';

/** What the whole table knows of a stone. */
export interface Clues {
  readonly cards: number;
  /** By suit: a bit for each value that it may have. */
  readonly possible: Uint8Array;
  /** A blow this strong would have removed a neighbour that it left standing. */
  readonly spared: number;
  readonly previous: Cell;
  /** How many of its side's turns have gone by since it moved. */
  readonly settledFor: number;
  /** How high its last build left the pile. */
  readonly builtTo: number;
}

/** A view in compact form. On the field, each enemy stone has the least that it can have in every suit. */
export interface Sight {
  readonly field: Field;
  /** By stone. */
  readonly clues: readonly Clues[];
  readonly kits: readonly Kit[];
  readonly turnsPlayed: number;
  /** The turns of both sides that are left before the limit. */
  readonly pliesLeft: number;
  /** How many of our turns have gone by since a stone was removed. */
  readonly quietFor: number;
}

const CELL_OF_SQUARE = SQUARES.map(cellNamed);

export function sightOf(view: View): Sight {
  const field = new Field(view.rules.mountains.map(cellNamed));
  for (const [index, cell] of CELL_OF_SQUARE.entries()) field.sticks[cell] = view.sticks[index];
  const clues: Clues[] = [];
  const kits: Kit[] = [];
  for (const seat of [view.seat, enemyOf(view.seat)]) {
    for (const stone of view.sides[seat - 1].stones) {
      kits.push(kitOf(stone.cards ?? leastGear(stone)));
      field.arm(clues.length, kits[clues.length]);
      if (stone.square) field.drop(clues.length, cellNamed(stone.square));
      clues.push(cluesOf(stone, view.turns[seat - 1]));
    }
  }
  const plies = view.turns[0] + view.turns[1];
  return {
    field,
    clues,
    kits,
    turnsPlayed: view.turns[view.seat - 1],
    pliesLeft: 2 * view.rules.turnLimit - plies,
    quietFor: Math.floor((plies - view.lastRemoval) / 2),
  };
}

function leastGear({ known: { possible } }: SeenStone): Gear {
  const { helmet, spear, rifle, speed, builder, cart, axe, spy } = possible;
  return {
    helmet: helmet[0],
    spear: spear[0],
    rifle: rifle[0],
    speed: speed[0],
    builder: builder[0],
    cart: cart[0],
    axe: axe[0],
    spy: spy[0],
  };
}

function cluesOf({ known, spared, previous, movedOn }: SeenStone, turns: number): Clues {
  const possible = new Uint8Array(SUITS.length);
  for (const [index, suit] of SUITS.entries()) {
    for (const value of known.possible[suit]) possible[index] |= 1 << value;
  }
  return {
    cards: known.count ?? 0,
    possible,
    spared: spared ?? Infinity,
    previous: previous ? cellNamed(previous) : NOWHERE,
    settledFor: movedOn > 0 ? turns - movedOn : Infinity,
    builtTo: known.lastBuild ? known.lastBuild.pile + known.lastBuild.added : 0,
  };
}

/** The highest value that the stone may have in a suit. */
export function mostOf({ possible }: Clues, suit: number): number {
  return 31 - Math.clz32(possible[suit]);
}

export function isKnown({ possible }: Clues, suit: number): boolean {
  return (possible[suit] & (possible[suit] - 1)) === 0;
}
