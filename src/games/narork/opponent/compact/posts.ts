import { pick, type Rng } from '../../../../core/rng.ts';
import {
  campOf,
  DARK,
  fileOf,
  formatAction,
  type Gear,
  gearIn,
  opposite,
  rankOf,
  SIZE,
  type Square,
  squareAt,
  type View,
} from '../../rules/index.ts';

/** Twelve squares of dark's camp, from the one that wants the toughest stone to the one that wants the weakest. */
export type Formation = readonly Square[];

export function formation(squares: string): Formation {
  return squares.split(' ');
}

export function mirrored(posts: Formation): Formation {
  return posts.map((post) => squareAt(SIZE - 1 - fileOf(post), rankOf(post)) ?? post);
}

/** For each formation that the stones placed so far fit best, the square of each stone in number order. */
export function postings(
  view: View,
  formations: readonly Formation[],
  toughness: (gear: Gear) => number,
): Square[][] {
  const { stones } = view.sides[view.seat - 1];
  const ranked = stones.toSorted((one, other) => toughness(gearIn(other)) - toughness(gearIn(one)));
  const all = formations.map((posts) =>
    stones
      .map((stone) => posts[ranked.indexOf(stone)])
      .map((post) => (view.seat === DARK ? post : opposite(post))),
  );
  const matches = (squares: Square[]) =>
    stones.filter(({ square }, index) => square === squares[index]).length;
  const best = Math.max(...all.map(matches));
  return all.filter((squares) => matches(squares) === best);
}

/** Places any one stone, so that the order says nothing. If its square is taken, it gets the nearest free one. */
export function placeOne(view: View, squares: readonly Square[], rng: Rng): string {
  const { stones } = view.sides[view.seat - 1];
  const { number } = pick(
    stones.filter(({ square }) => square === null),
    rng,
  );
  const wanted = squares[number - 1];
  const offBy = (square: Square) =>
    Math.abs(fileOf(square) - fileOf(wanted)) + SIZE * Math.abs(rankOf(square) - rankOf(wanted));
  const free = campOf(view.seat).filter((square) => stones.every((stone) => stone.square !== square));
  const [square] = free.sort((one, other) => offBy(one) - offBy(other));
  return formatAction({ type: 'place', stone: number, square });
}
