import { ARMY, EMPTY, type Field, OURS, STONES, sideOf } from './field.ts';
import { BOARD, CELLS, type Cell, NOWHERE, nameOf } from './grid.ts';
import { MOST_REACHED, reach } from './reach.ts';

/** Something that we can do with a turn. `stone` is ours for a move or a build, and theirs otherwise. */
export type Turn =
  | { readonly kind: 'move'; readonly stone: number; readonly to: Cell }
  | { readonly kind: 'build' | 'spy' | 'attack'; readonly stone: number }
  | { readonly kind: 'destroy'; readonly cell: Cell; readonly by: readonly number[] };

const reached = new Uint8Array(MOST_REACHED);

/** The stones of one side that are on the board. */
export function standing(field: Field, side: number): number[] {
  const stones: number[] = [];
  for (let stone = side * ARMY; stone < (side + 1) * ARMY; stone++) {
    if (field.cell[stone] !== NOWHERE) stones.push(stone);
  }
  return stones;
}

/** Every legal turn of ours, except that sticks are only ever destroyed by all who are beside them. */
export function turnsOf(field: Field): Turn[] {
  const turns: Turn[] = [];
  const spied = new Set<number>();
  for (const stone of standing(field, OURS)) {
    if (field.buildable(stone) > 0) turns.push({ kind: 'build', stone });
    for (const to of reached.subarray(0, reach(field.at, field.speed[stone], field.cell[stone], reached))) {
      if (field.at[to] === EMPTY) turns.push({ kind: 'move', stone, to });
      else if (field.spy[stone] && sideOf(field.at[to]) !== OURS) spied.add(field.at[to]);
    }
  }
  for (let stone = ARMY; stone < STONES; stone++) {
    const cell = field.cell[stone];
    if (spied.has(stone)) turns.push({ kind: 'spy', stone });
    if (cell !== NOWHERE && field.power(OURS, cell) > 0) turns.push({ kind: 'attack', stone });
  }
  for (const cell of BOARD) {
    const beside = field.sticks[cell] > 0 ? field.neighbours[OURS * CELLS + cell] : 0;
    if (beside === 0) continue;
    turns.push({ kind: 'destroy', cell, by: standing(field, OURS).filter((stone) => beside & (1 << stone)) });
  }
  return turns;
}

/** How many sticks these stones would take from a cell. */
export function felled(field: Field, cell: Cell, by: readonly number[]): number {
  const axes = by.reduce((sum, stone) => sum + field.axe[stone], 0);
  return Math.min(axes, field.sticks[cell]);
}

/** The turn as a record spells it. */
export function turnText(field: Field, turn: Turn): string {
  if (turn.kind === 'destroy') {
    const cells = turn.by.map((stone) => field.cell[stone]);
    return ['destroy', ...[turn.cell, ...BOARD.filter((cell) => cells.includes(cell))].map(nameOf)].join(' ');
  }
  const square = nameOf(field.cell[turn.stone]);
  return turn.kind === 'move' ? `move ${square} ${nameOf(turn.to)}` : `${turn.kind} ${square}`;
}
