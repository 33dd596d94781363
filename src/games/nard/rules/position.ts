import type { Seat } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { BAR, MEN, OFF, POINTS, pointName, theirPoint, WAY } from './board.ts';
import type { Men, PositionRefusal, Rules } from './types.ts';

const header = 'Position';

/** Both sides' men, from the text of a `Position` header. `least` is how many a side must have on the board. */
export function readPosition(text: string, rules: Rules, least = 1): Result<Men[], PositionRefusal> {
  const sides = text.split('/');
  if (sides.length !== 2) return refuse({ code: 'position-form', header });
  const first = readSide(sides[0], 1, least);
  if (!first.ok) return first;
  const second = readSide(sides[1], 2, least);
  if (!second.ok) return second;

  if (!rules.hitting && first.value[BAR] + second.value[BAR] > 0) {
    return refuse({ code: 'position-bar', header });
  }
  for (let point = POINTS; point > OFF; point--) {
    const opposite = theirPoint(rules, point);
    if (first.value[point] > 0 && second.value[opposite] > 0) {
      return refuse({ code: 'position-shared', header, point, opposite });
    }
  }
  return accept([first.value, second.value]);
}

export function writePosition(men: readonly Men[]): string {
  const side = (own: Men) => [BAR, ...WAY].flatMap((at) => (own[at] ? `${pointName(at)}:${own[at]}` : []));
  return men.map((own) => side(own).join(' ')).join(' / ');
}

function readSide(text: string, seat: Seat, least: number): Result<Men, PositionRefusal> {
  // `Array(n)` would make a sparse array, and every position copied from it would be slow to write as JSON.
  const men = Array.from({ length: BAR + 1 }, () => 0);
  for (const entry of text.replace(/\s+/g, ' ').replace(/ ?: ?/g, ':').match(/\S+/g) ?? []) {
    const [, place, count] = /^(bar|\d{1,2}):(\d{1,3})$/.exec(entry) ?? [];
    const point = place === 'bar' ? BAR : Number(place);
    const onTheBoard = place === 'bar' || (point > OFF && point <= POINTS);
    if (!onTheBoard) return refuse({ code: 'position-entry', header, entry });
    if (men[point] > 0) return refuse({ code: 'position-repeat', header, seat, point });
    men[point] = Number(count);
  }
  const listed = men.reduce((sum, count) => sum + count);
  if (listed < least || listed > MEN) return refuse({ code: 'position-count', header, seat, men: listed });
  men[OFF] = MEN - listed;
  return accept(men);
}
