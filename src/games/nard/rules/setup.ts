import type { Seat } from '../../../core/game.ts';
import { type HeaderRefusal, type Headers, readChoice } from '../../../core/headers.ts';
import { readMatch } from '../../../core/match.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { BAR, MEN, OFF, POINTS, theirPoint } from './board.ts';
import type { Men, PositionRefusal, Rules, State } from './types.ts';

export const LAYOUTS = {
  wikipedia: '24:2 13:3 8:3 7:2 6:3 3:2',
  ancientgames: '24:2 13:3 8:3 7:3 6:2 3:2',
};
const ALL_ON_THE_HEAD = '24:15';

/** The value of `Position` that asks for the usual start. */
export const START = 'start';

const header = 'Position';

type Start = Result<State, HeaderRefusal | PositionRefusal>;

export function startNard(headers: Headers): Start {
  const layout = readChoice(headers, 'Layout', ['wikipedia', 'ancientgames']);
  if (!layout.ok) return layout;
  const doublets = readChoice(headers, 'Doublets', ['once', 'twice']);
  if (!doublets.ok) return doublets;
  const bearOff = readChoice(headers, 'BearOff', ['higher', 'exact']);
  if (!bearOff.ok) return bearOff;

  const rules: Rules = {
    doublets: doublets.value,
    bearOff: bearOff.value,
    ways: 'opposite',
    hitting: true,
    head: false,
    block: false,
    mars: false,
  };
  return setUp(headers, rules, { layout: LAYOUTS[layout.value], playsOpeningDice: false });
}

export function startLongNardy(headers: Headers): Start {
  const rules: Rules = {
    doublets: 'twice',
    bearOff: 'higher',
    ways: 'same',
    hitting: false,
    head: true,
    block: true,
    mars: true,
  };
  return setUp(headers, rules, { layout: ALL_ON_THE_HEAD, playsOpeningDice: true });
}

function setUp(headers: Headers, rules: Rules, usual: { layout: string; playsOpeningDice: boolean }): Start {
  const position = (headers.Position ?? START).trim().toLowerCase();
  const fromStart = position === START;
  const men = readPosition(fromStart ? `${usual.layout} / ${usual.layout}` : position, rules);
  if (!men.ok) return men;
  const match = readMatch(headers, men.value.length);
  if (!match.ok) return match;
  return accept({
    rules,
    match: match.value,
    men: men.value,
    mover: null,
    dice: null,
    openingThrow: fromStart && usual.playsOpeningDice,
    result: null,
  });
}

function readPosition(text: string, rules: Rules): Result<Men[], PositionRefusal> {
  const sides = text.split('/');
  if (sides.length !== 2) return refuse({ code: 'position-form', header });
  const first = readSide(sides[0], 1);
  if (!first.ok) return first;
  const second = readSide(sides[1], 2);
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

function readSide(text: string, seat: Seat): Result<Men, PositionRefusal> {
  const men: number[] = Array(BAR + 1).fill(0);
  for (const entry of text.replace(/\s+/g, ' ').replace(/ ?: ?/g, ':').match(/\S+/g) ?? []) {
    const [, place, count] = /^(bar|\d{1,2}):(\d{1,3})$/.exec(entry) ?? [];
    const point = place === 'bar' ? BAR : Number(place);
    const onTheBoard = place === 'bar' || (point > OFF && point <= POINTS);
    if (!onTheBoard) return refuse({ code: 'position-entry', header, entry });
    if (men[point] > 0) return refuse({ code: 'position-repeat', header, seat, point });
    men[point] = Number(count);
  }
  const listed = men.reduce((sum, count) => sum + count);
  if (listed < 1 || listed > MEN) return refuse({ code: 'position-count', header, seat, men: listed });
  men[OFF] = MEN - listed;
  return accept(men);
}
