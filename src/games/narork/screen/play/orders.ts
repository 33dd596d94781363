import {
  type Action,
  dangerOf,
  defenceOf,
  type Event,
  routeOf,
  type Square,
  standing,
  threatsTo,
  type View,
  whyNot,
} from '../../rules/index.ts';

/** Something that a stone does turn after turn: march to a goal, or, without one, build as high as it can. */
export interface Order {
  readonly stone: number;
  readonly goal: Square | null;
}

/** The squares from the stone to its goal; empty when there is no way or nothing left to do. */
export function routeFor(view: View, { stone: number, goal }: Order): Square[] {
  const stone = standing(view, view.seat).find((own) => own.number === number);
  const route = stone && goal && routeOf(view, stone, goal);
  return stone && route && route.length > 0 ? [stone.square, ...route] : [];
}

export function isDone(view: View, order: Order): boolean {
  const { square } = view.sides[view.seat - 1].stones[order.stone - 1];
  if (!square) return true;
  if (order.goal) return square === order.goal;
  return whyNot({ ...view, mover: view.seat, target: null }, view.seat, { type: 'build', square }) !== null;
}

/** Null for a march whose way is blocked. */
export function nextAction(view: View, order: Order): Action | null {
  const { square } = view.sides[view.seat - 1].stones[order.stone - 1];
  if (!order.goal) return square ? { type: 'build', square } : null;
  const [from, to] = routeFor(view, order);
  return to ? { type: 'move', from, to } : null;
}

/** The numbers of the seat's stones that the enemy might remove at once. */
export function endangered(view: View): number[] {
  const threats = threatsTo(view, view.seat);
  return standing(view, view.seat)
    .filter((stone) => dangerOf(threats.get(stone.square), defenceOf(view, stone)))
    .map(({ number }) => number);
}

const HOSTILE: readonly Event['type'][] = ['struck', 'spied', 'destroyed'];

/** Why the player should look up before this action is taken for them. `accepted` were in danger already. */
export function reasonToHalt(
  view: View,
  action: Action,
  last: Event | undefined,
  accepted: readonly number[],
): string | null {
  if (last && HOSTILE.includes(last.type))
    return `the enemy has just ${last.type === 'destroyed' ? 'destroyed sticks' : last.type}`;
  const threatened = endangered(view).find((number) => !accepted.includes(number));
  if (threatened) return `stone ${threatened} may be in danger`;
  if (action.type !== 'move') return null;
  const stone = standing(view, view.seat).find(({ square }) => square === action.from);
  const threat = threatsTo(view, view.seat, action.from).get(action.to);
  return stone && dangerOf(threat, defenceOf(view, { ...stone, square: action.to }))
    ? `${action.to} may be dangerous`
    : null;
}
