// What a screen reader says of each place on the board.
import type { Seat } from '../../../core/game.ts';
import { formatList } from '../../../text/format.ts';
import type { Naming } from '../../../text/words.ts';
import { BAR, HEAD, isFinished, OFF, theirPoint, type View } from '../rules/index.ts';
import { t } from './messages.ts';
import type { Throw } from './throws.ts';
import type { Route } from './turn/routes.ts';
import type { Stage } from './turn/stage.ts';

type Men = Pick<View, 'rules' | 'men'>;

/** How many men a seat has on a place, in the viewer's numbering. */
export function menAt({ rules, men }: Men, viewer: Seat, seat: Seat, point: number): number {
  const sameNumber = seat === viewer || point === OFF || point === BAR;
  return men[seat - 1][sameNumber ? point : theirPoint(rules, point)];
}

/** "7, 8 (a hit) or off" */
export function destinations(routes: readonly Route[]): string {
  const names = routes.map(({ to }) => {
    const sure = routes.every((route) => route.to !== to || route.steps.some((step) => step.hit));
    return t(sure ? 'destinationHit' : 'destination', { to });
  });
  return formatList([...new Set(names)], 'or');
}

/** "Point 13, 3 light men, can move to 7 or 8" */
export function placeLabel(
  position: Men,
  viewer: Seat,
  point: number,
  routes: readonly Route[],
  held: number | null,
): string {
  const contents = [viewer, 3 - viewer].flatMap((seat) => {
    const men = menAt(position, viewer, seat, point);
    return men > 0 ? t(seat === 1 ? 'lightMen' : 'darkMen', { men }) : [];
  });
  const title = position.rules.head && point === HEAD ? t('head') : t('place', { point });
  const parts = [title, formatList(contents, 'and') || t('empty')];
  const leaving = routes.filter((route) => route.from === point);
  if (held === point) parts.push(t('pickedUp'));
  if (routes.some((route) => route.from === held && route.to === point)) parts.push(t('moveHere'));
  else if (leaving.length > 0) parts.push(t('canMoveTo', { places: destinations(leaving) }));
  return formatList(parts, 'commas');
}

/** "Dice, 6 used, 5" */
export function diceLabel(thrown: Throw | undefined, stage: Stage | null, mayThrow: boolean): string {
  if (mayThrow) return formatList([t('dice'), t('throwThem')], 'commas');
  const parts = [t('dice'), ...(thrown?.dice.map((die) => t('die', die)) ?? [t('notThrown')])];
  if (stage && isFinished(stage.turn)) parts.push(t('endTurn'));
  else if (stage && stage.turn.dice[0] > stage.turn.dice[1]) parts.push(t('swapThem'));
  return formatList(parts, 'commas');
}

/** Null in a game with no cube, and in a match to 1, which has no use for one. */
export function shownCube({ cube, match }: View): View['cube'] | null {
  return match?.goal === 1 ? null : cube;
}

export function cubeLabel(view: View, name: Naming): string | null {
  const { crawford, cubeDecision } = view;
  const cube = shownCube(view);
  if (!cube) return null;
  if (crawford) return t('cubeCrawford');
  if (cubeDecision === 'take') return t('cubeOffered', { value: 2 * cube.value });
  return cube.owner ? t('cubeOwned', { name: name(cube.owner), value: cube.value }) : t('cubeCentred');
}
