import { type Actor, CHANCE, type Game, type Outcome, type Seat, type Step } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { MEN, OFF, otherSeat } from './board.ts';
import { playChance, sampleChance, throws } from './chance.ts';
import { formatAction, parseAction } from './notation.ts';
import { hindrance, isFinished, legalPlays } from './plays.ts';
import { readPlay } from './reading.ts';
import { START, startLongNardy, startNard } from './setup.ts';
import { beginTurn, currentTurn, menBySeat, type Turn } from './turn.ts';
import type { Action, Event, State, View, Why } from './types.ts';

export interface TablesGame extends Game<State, View, Action, Event, Why> {
  throws(state: State): { action: Action; weight: number }[];
}

type Played = Result<Step<State, Event> & { spelt?: Action }, Why>;

const MARS_POINTS = 2;

function end(state: State, result: Outcome, events: readonly Event[] = []): Step<State, Event> {
  return {
    state: { ...state, mover: null, dice: null, result },
    events: [...events, { type: 'end', result }],
  };
}

function victory({ rules, men }: State, winner: Seat, reason: string): Outcome {
  const mars = rules.mars && men[otherSeat(winner) - 1][OFF] === 0;
  return { winner, reason, points: mars ? MARS_POINTS : 1 };
}

function asAction({ steps }: Turn): Action {
  return { type: 'move', steps: steps.map(({ from, to, hit }) => ({ from, to, hit })) };
}

function play(state: State, actor: Actor, action: Action): Played {
  const { mover: seat, dice } = state;
  if (actor === CHANCE) return playChance(state, action);
  if (seat === null) return refuse({ code: 'first-due' });
  if (dice === null) return refuse({ code: 'throw-due' });
  if (action.type === 'first' || action.type === 'roll') return refuse({ code: 'chance-only' });
  if (actor !== seat) return refuse({ code: 'not-your-turn', mover: seat });

  const turn = beginTurn(state, seat, dice);
  const handedOver = { ...state, mover: otherSeat(seat), dice: null };
  if (action.type === 'pass') {
    if (!isFinished(turn)) return refuse({ code: 'must-move' });
    return accept({ state: handedOver, events: [{ type: 'pass', seat, dice, hindrance: hindrance(turn) }] });
  }

  const read = readPlay(turn, action.steps);
  if (!read.ok) return read;
  const moved = { ...handedOver, men: menBySeat(read.value, seat) };
  const events: Event[] = [{ type: 'move', seat, dice, steps: read.value.steps }];
  const won = read.value.mine[OFF] === MEN;
  const step = won ? end(moved, victory(moved, seat, 'off'), events) : { state: moved, events };
  return accept({ spelt: asAction(read.value), ...step });
}

function actions(view: View): Action[] {
  const turn = view.seat === view.mover ? currentTurn(view) : null;
  if (!turn) return [];
  const plays = legalPlays(turn);
  return plays.length > 0 ? plays.map(asAction) : [{ type: 'pass' }];
}

function waitingOn({ result, mover, dice }: State): Actor[] {
  if (result) return [];
  return [mover === null || dice === null ? CHANCE : mover];
}

function imagine({ rules, match, men, mover, dice, openingThrow, result }: State): State {
  return { rules, match, men, mover, dice, openingThrow, result };
}

function view({ rules, match, men, mover, dice, openingThrow, result }: State, seat: Seat): View {
  return { seat, rules, match, men, mover, dice, openingThrow, result };
}

const tables: Omit<TablesGame, 'id' | 'defaults' | 'start'> = {
  secrets: false,
  match: { alternateSeats: false },
  parse: parseAction,
  format: formatAction,
  seats: (state) => state.men.length,
  stillIn: () => [1, 2],
  waitingOn,
  result: (state) => state.result,
  sampleChance,
  throws,
  play,
  resign: (state, seat, how) => accept(end(state, victory(state, otherSeat(seat), how))),
  agree: (state) => accept(end(state, { winner: null, reason: 'agreement', points: 0 })),
  view,
  openView: view,
  eventFor: (event) => event,
  reveals: (event) => event.type === 'first' || event.type === 'roll',
  publish: ({ men }) => ({ men }),
  actions,
  imagine,
};

export const nard: TablesGame = {
  ...tables,
  id: 'nard',
  defaults: { Layout: 'wikipedia', Doublets: 'once', BearOff: 'higher', Position: START },
  start: startNard,
};

export const longNardy: TablesGame = {
  ...tables,
  id: 'long-nardy',
  defaults: { Position: START },
  start: startLongNardy,
};
