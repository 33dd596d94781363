import { type Actor, CHANCE, type Game, type Seat, type Step } from '../../../core/game.ts';
import { accept, type Result, refuse } from '../../../core/result.ts';
import { MEN, OFF, otherSeat } from './board.ts';
import { playChance, sampleChance, throws } from './chance.ts';
import { lateCubeRefusal, playCube, turnTo } from './cube.ts';
import { end, largestWin, victory } from './ending.ts';
import { formatAction, parseAction } from './notation.ts';
import { hindrance, isFinished, legalPlays } from './plays.ts';
import { readPlay } from './reading.ts';
import { BACKGAMMON, defaultsOf, hasCube, LONG_NARDY, NARD, setUp, TAKHTEH, type Variant } from './setup.ts';
import { copyOf } from './state.ts';
import { beginTurn, currentTurn, menBySeat, type Turn } from './turn.ts';
import type { Action, Event, State, View, Why } from './types.ts';

export interface TablesGame extends Game<State, View, Action, Event, Why> {
  throws(state: State): { action: Action; weight: number }[];
}

type Played = Result<Step<State, Event> & { spelt?: Action }, Why>;

/** The seat that the game waits for; null while it waits for chance, and once it is over. */
export function seatToAct({ mover, dice, cubeDecision }: State): Seat | null {
  if (mover === null || (dice === null && !cubeDecision)) return null;
  return cubeDecision === 'take' ? otherSeat(mover) : mover;
}

function asAction({ steps }: Turn): Action {
  return { type: 'move', steps: steps.map(({ from, to, hit }) => ({ from, to, hit })) };
}

function play(state: State, actor: Actor, action: Action): Played {
  if (actor === CHANCE) return playChance(state, action);
  const seat = seatToAct(state);
  if (seat === null) return refuse({ code: state.mover === null ? 'first-due' : 'throw-due' });
  if (action.type === 'first' || action.type === 'roll') return refuse({ code: 'chance-only' });
  if (actor !== seat) return refuse({ code: 'not-your-turn', mover: seat });
  const { dice } = state;
  if (dice === null) return playCube(state, seat, action);

  const turn = beginTurn(state, seat, dice);
  const handedOver = turnTo(state, otherSeat(seat));
  if (action.type === 'pass') {
    if (!isFinished(turn)) return refuse({ code: 'must-move' });
    return accept({ state: handedOver, events: [{ type: 'pass', seat, dice, hindrance: hindrance(turn) }] });
  }
  if (action.type !== 'move') return refuse(lateCubeRefusal(state, seat, action));

  const read = readPlay(turn, action.steps);
  if (!read.ok) return read;
  const moved = { ...copyOf(handedOver), men: menBySeat(read.value, seat) };
  const events: Event[] = [{ type: 'move', seat, dice, steps: read.value.steps }];
  const won = read.value.mine[OFF] === MEN;
  const step = won ? end(moved, victory(moved, seat, 'off'), events) : { state: moved, events };
  return accept({ spelt: asAction(read.value), ...step });
}

function concede(state: State, seat: Seat, size: number): Played {
  const most = largestWin(state.rules);
  if (size < 1 || size > most) return refuse({ code: 'resign-size', most });
  return accept(end(state, victory(state, otherSeat(seat), 'resign', size)));
}

function actions(view: View): Action[] {
  if (view.seat !== seatToAct(view)) return [];
  if (view.cubeDecision === 'double') return [{ type: 'throw' }, { type: 'double' }];
  if (view.cubeDecision === 'take') return [{ type: 'take' }, { type: 'drop' }];
  const plays = legalPlays(currentTurn(view) as Turn);
  return plays.length > 0 ? plays.map(asAction) : [{ type: 'pass' }];
}

function view(state: State, seat: Seat): View {
  const { rules, match, men, mover, dice, openingThrow, cube, crawford, cubeDecision, result } = state;
  return { seat, rules, match, men, mover, dice, openingThrow, cube, crawford, cubeDecision, result };
}

function tablesGame(id: string, variant: Variant): TablesGame {
  return {
    id,
    defaults: defaultsOf(variant),
    secrets: false,
    match: { alternateSeats: false, hasCube: (headers) => hasCube(variant, headers) },
    start: (headers) => setUp(variant, headers),
    parse: parseAction,
    format: formatAction,
    seats: (state) => state.men.length,
    stillIn: () => [1, 2],
    waitingOn: (state) => (state.result ? [] : [seatToAct(state) ?? CHANCE]),
    result: (state) => state.result,
    sampleChance,
    throws,
    play,
    resign: (state, seat, how) => accept(end(state, victory(state, otherSeat(seat), how))),
    concede,
    agree: (state) => accept(end(state, { winner: null, reason: 'agreement', points: 0 })),
    view,
    openView: view,
    eventFor: (event) => event,
    reveals: (event) => event.type === 'first' || event.type === 'roll',
    publish: ({ men, cube }) => (cube ? { men, cube } : { men }),
    actions,
    imagine: copyOf,
  };
}

export const nard = tablesGame('nard', NARD);
export const longNardy = tablesGame('long-nardy', LONG_NARDY);
export const backgammon = tablesGame('backgammon', BACKGAMMON);
export const takhteh = tablesGame('takhteh', TAKHTEH);
