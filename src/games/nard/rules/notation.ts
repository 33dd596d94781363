import { accept, type Result, refuse } from '../../../core/result.ts';
import { BAR, OFF, pointName } from './board.ts';
import type { Action, Dice, Leg, Why } from './types.ts';

const MOST_STEPS = 4;
const BARE_ACTIONS = ['pass', 'throw', 'double', 'take', 'drop'] as const;
const POINT_NAMES = Array.from({ length: BAR + 1 }, (_, point) => pointName(point));
const LEG_NAMES = POINT_NAMES.map((from) => POINT_NAMES.map((to) => `${from}/${to}`));

export function sortDice(one: number, other: number): Dice {
  return one >= other ? [one, other] : [other, one];
}

export function parseAction(text: string): Result<Action, Why> {
  const space = text.indexOf(' ');
  const verb = space < 0 ? text : text.slice(0, space);
  const rest = text.slice(verb.length + 1);
  if (verb === 'move') return parseMove(rest);
  const type = BARE_ACTIONS.find((word) => word === text);
  if (type) return accept({ type });
  if (verb === 'first') {
    if (rest !== '1' && rest !== '2') return refuse({ code: 'unreadable-first' });
    return accept({ type: 'first', seat: Number(rest) });
  }
  if (verb === 'roll' || /^[1-6]:[1-6]$/.test(text)) {
    const faces = /^([1-6]) ?[-:,/x×]? ?([1-6])$/.exec(verb === 'roll' ? rest : text);
    if (!faces) return refuse({ code: 'unreadable-throw' });
    return accept({ type: 'roll', dice: sortDice(Number(faces[1]), Number(faces[2])) });
  }
  return refuse({ code: 'unknown-action', text });
}

function parseMove(text: string): Result<Action, Why> {
  const steps: Leg[] = [];
  for (const word of text.replace(/ (?=[-/*()])|(?<=[-/(]) /g, '').match(/[^ ,]+/g) ?? []) {
    const legs = parseLegs(word);
    if (!legs.ok) return legs;
    steps.push(...legs.value);
    if (steps.length > MOST_STEPS) return refuse({ code: 'too-many-steps' });
  }
  return steps.length > 0 ? accept({ type: 'move', steps }) : refuse({ code: 'empty-move' });
}

/** Reads one word of a play: `8/5*` or `8-5*`, `24/18*` followed by `/13`, or `13/7(2)`. */
function parseLegs(word: string): Result<Leg[], Why> {
  const [, way, times = '1', lateMark = ''] = /^([^()]+)(?:\(([1-9])\)(\*)?)?$/.exec(word) ?? [];
  const stops = way === undefined ? [] : `${way}${lateMark}`.split(/[-/]/);
  if (stops.length > MOST_STEPS + 1) return refuse({ code: 'too-many-steps' });
  const points = stops.map((stop, index) => parsePoint(index === 0 ? stop : stop.replace(/\*$/, '')));
  if (points.length < 2 || !points.every((point) => point !== null))
    return refuse({ code: 'unreadable-step', text: word });

  const legs = points.slice(1).map((to, i) => ({ from: points[i], to, hit: stops[i + 1].endsWith('*') }));
  const backwards = legs.find(({ from, to }) => to >= from);
  if (backwards) return refuse({ code: 'backwards', from: backwards.from, to: backwards.to });
  return accept(times === '1' ? legs : Array.from({ length: Number(times) }, () => legs).flat());
}

function parsePoint(text: string): number | null {
  if (text === 'bar') return BAR;
  if (text === 'off') return OFF;
  return /^\d{1,2}$/.test(text) && Number(text) <= BAR ? Number(text) : null;
}

export function formatSteps(steps: readonly Leg[]): string {
  return steps.map(({ from, to, hit }) => LEG_NAMES[from][to] + (hit ? '*' : '')).join(' ');
}

export function formatAction(action: Action): string {
  switch (action.type) {
    case 'first':
      return `first ${action.seat}`;
    case 'roll':
      return `roll ${action.dice[0]}-${action.dice[1]}`;
    case 'move':
      return `move ${formatSteps(action.steps)}`;
    default:
      return action.type;
  }
}
