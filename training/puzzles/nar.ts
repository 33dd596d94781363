// NAR: a win in this turn whatever the hidden cards are, or the one way not to lose at once.
import { STRONGEST_LEVEL } from '../../src/core/computer.ts';
import type { Seat } from '../../src/core/game.ts';
import type { Choice } from '../../src/core/opponent.ts';
import {
  act,
  isChanceNext,
  legalActions,
  type Position,
  playChance,
  resultOf,
  seatsToAct,
  viewOf,
} from '../../src/core/position.ts';
import { type Rng, seededRng } from '../../src/core/rng.ts';
import { type Event, nar as rules, type State, type View } from '../../src/games/nar/rules/index.ts';
import { COMPLETE } from '../../src/games/nar/rules/stack.ts';
import { type Theme, themeOf } from '../../src/study/themes.ts';
import {
  type Candidate,
  type Finder,
  type Margins,
  reasonsFor,
  type Solution,
  type Split,
  solutionOf,
  split,
  splitAs,
  verbOf,
  weigh,
} from './finder.ts';

const MARGINS: Margins = { right: 0.04, wrong: 0.2 };
const QUICK_LEVEL = 3;
/** Chances of winning that count as won and as lost. */
const [WON, LOST] = [0.99, 0.05];
/** Tokens that one turn may well move. A stack that is finished fires twice. */
const IN_REACH = 3;
const REDRAWS = 30;
/** What a defence must save, since only the opponent's search vouches for it. */
const DEFENCE_GAP = 0.6;
const FEWEST_ACTIONS = 3;
const LONGEST_WIN = 6;
/** One card in forty that spoilt a win would hardly be missed in so many. */
const DEALS = 400;

export const nar: Finder<View> = {
  players: [{ level: 2 }, { level: 4 }],
  mostSteps: 220,
  patience: 20_000,

  redraws(position) {
    const state = position.state as State;
    return state.turn.number > 0 && mayWin(state, state.turn.seat) ? REDRAWS : 0;
  },

  spot(candidate) {
    const { view, legal } = candidate;
    if (!mayWin(view, 1) && !mayWin(view, 2)) return null;
    if (legal.length < FEWEST_ACTIONS || legal.includes('draw')) return null;
    const parted = split(weigh(candidate, QUICK_LEVEL), MARGINS);
    // A turn's steps come in any order. Those that can as well come first are got out of the way, to leave the idea.
    const use = parted?.right.find(({ action }, _, { length }) => length > 1 && verbOf(action) === 'use');
    return use ? { leadIn: use.action } : solve(candidate, parted, 1);
  },

  confirm(candidate, { answers }) {
    if (!splitAs(answers, weighAll(candidate, STRONGEST_LEVEL - 1, 1), MARGINS)) return null;
    return solve(candidate, splitAs(answers, weighAll(candidate, STRONGEST_LEVEL, 2), MARGINS), DEALS);
  },
};

/** Whether the seat is few enough tokens from a win, its own or the other's, to make it in one turn. */
function mayWin({ players, options }: State | View, seat: Seat): boolean {
  const [own, other] = [players[seat - 1], players[2 - seat]];
  const wanted = Math.min(options.goal - (own.tokens ?? 0), other.tokens ?? 0);
  return wanted <= IN_REACH * (own.field.some(({ cards }) => cards.length + 1 === COMPLETE) ? 2 : 1);
}

function weighAll(candidate: Candidate, level: number, seed: number): Choice[] {
  const choices = weigh(candidate, level, seed);
  const isListed = (action: string) => choices.some((choice) => choice.action === action);
  const others = candidate.legal
    .filter((action) => !isListed(action))
    .flatMap((also) => weigh(candidate, level, seed, also).filter(({ action }) => action === also));
  return [...choices, ...others].sort((one, other) => other.equity - one.equity);
}

function solve(candidate: Candidate<View>, parted: Split | null, deals: number): Solution | null {
  if (!parted || !isOneIdea(parted)) return null;
  if (parted.right[0].win < WON) {
    const [reason] =
      parted.rival.win <= LOST && parted.right[0].equity - parted.rival.equity >= DEFENCE_GAP
        ? reasonsFor(candidate, parted)
        : [];
    const theme = themeOf(reason?.code) === 'surviving' ? 'surviving' : 'stopWin';
    return reason ? solutionOf(parted, theme) : null;
  }
  const wins = parted.right.flatMap(({ action }) => sureWin(candidate, action, deals) ?? []);
  if (wins.length < parted.right.length) return null;
  const theme = themeOfWin(wins[0].events);
  return { ...solutionOf(parted, theme), wins: wins.map(({ actions }) => actions.slice(1)) };
}

/** One action, or several plays or discards that do the same job. */
function isOneIdea({ right }: Split): boolean {
  const verbs = right.map(({ action }) => verbOf(action));
  return verbs.length === 1 || verbs.every((verb) => verb === verbs[0] && verb !== 'use');
}

function themeOfWin(events: readonly Event[]): Theme {
  const count = (type: Event['type']) => events.filter((event) => event.type === type).length;
  if (count('completed') > 0) return 'finishStack';
  if (count('field-discard') > 0) return 'breakDefence';
  if (count('played') > 1) return 'chain';
  return count('left') > 0 ? 'lastToken' : 'reachGoal';
}

interface Line {
  readonly actions: readonly string[];
  readonly events: readonly Event[];
  readonly position: Position;
}

/** The shortest list of actions that starts with `first` and wins in every deal of the cards that the seat cannot see. */
export function sureWin(
  { position, seat, view }: Pick<Candidate<View>, 'position' | 'seat' | 'view'>,
  first: string,
  deals: number,
): Line | undefined {
  const rng = seededRng('deals');
  const deal = () => ({
    actions: [],
    events: [],
    position: { ...position, state: rules.imagine(view, rng) },
  });
  const isWon = (line?: Line) => line !== undefined && resultOf(line.position)?.winner === seat;
  const winsAgain = ({ actions }: Line) =>
    isWon(
      actions.reduce<Line | undefined>((line, action) => line && extend(line, seat, action, rng), deal()),
    );

  let lines = [extend(deal(), seat, first, rng) as Line];
  for (let length = 1; length <= LONGEST_WIN; length++) {
    const sure = lines.find(
      (line) => isWon(line) && Array.from({ length: deals }).every(() => winsAgain(line)),
    );
    if (sure) return sure;
    lines = lines
      .filter((line) => seatsToAct(line.position).includes(seat))
      .flatMap((line) =>
        legalActions(rules, viewOf(line.position, seat))
          .filter((action) => action !== 'end')
          .map((action) => extend(line, seat, action, rng) as Line),
      );
  }
  return undefined;
}

/** One more action, and the chance that follows it. Nothing, if it is not legal in this deal. */
function extend(line: Line, seat: Seat, action: string, rng: Rng): Line | undefined {
  const played = act(line.position, seat, action);
  if (!played.ok) return undefined;
  let { position } = played.value;
  while (isChanceNext(position)) position = playChance(position, rng).position;
  const events = [...line.events, ...(played.value.entry.events as Event[])];
  return { actions: [...line.actions, action], events, position };
}
