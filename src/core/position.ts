import {
  type Actor,
  type AnyGame,
  CHANCE,
  type Departure,
  type GameEvent,
  type Outcome,
  type Seat,
  type Step,
} from './game.ts';
import { type Headers, respell } from './headers.ts';
import { MATCH_HEADERS, type Match, readMatch } from './match.ts';
import { accept, must, type Refusal, type Result, refuse } from './result.ts';
import { pick, type Rng, seededRng } from './rng.ts';
import { westernDigits } from './spelling.ts';

/** Any game at one moment, driven by actions as text. Positions never change: `act` makes new ones. */
export interface Position {
  readonly game: AnyGame;
  readonly headers: Headers;
  readonly match: Match | null;
  readonly state: unknown;
  /** How many actions have been played. */
  readonly step: number;
  /** How many of those were chance's. */
  readonly chances: number;
}

/** One line of a record. */
export interface ActionLine {
  readonly actor: Actor;
  readonly action: string;
}

/** An action in its proper spelling, with all that it caused. The events hold secrets until `eventsFor`. */
export interface Entry extends ActionLine {
  /** The step that it led to, so the first entry's is 1. */
  readonly step: number;
  readonly events: readonly GameEvent[];
}

/** An event as one seat saw it. Games leave the key `step` free for this. */
export type Seen<Event extends GameEvent = GameEvent> = Event & { readonly step: number };

export interface Played {
  readonly position: Position;
  readonly entry: Entry;
}

export type TurnRefusal =
  | { readonly code: 'game-over' | 'chance-next' | 'chance-not-due' }
  | { readonly code: 'no-such-seat'; readonly seat: Seat; readonly seats: number };

export function begin(game: AnyGame, given: Headers = {}): Result<Position, Refusal & { header: string }> {
  const rules = [...MATCH_HEADERS, ...Object.keys(game.defaults)];
  const { Game: _named, ...rest } = respell(given, ['Game', ...rules]);
  const headers: Record<string, string> = { Game: game.id, ...rest };
  for (const rule of rules)
    if (typeof headers[rule] === 'string') headers[rule] = westernDigits(headers[rule]);
  const state = game.start(headers);
  if (!state.ok) return state;
  const match = readMatch(headers, game.seats(state.value));
  if (!match.ok) return match;
  return accept({ game, headers, match: match.value, state: state.value, step: 0, chances: 0 });
}

/** `begin` for a game that is about to be played, and so must be playable. A record may start from a deadlock. */
export function beginNew(game: AnyGame, given: Headers = {}): ReturnType<typeof begin> {
  const begun = begin(game, given);
  const value = begun.ok ? begun.value.headers.Position : undefined;
  if (!begun.ok || value === undefined || !isDeadlock(begun.value)) return begun;
  return refuse({ code: 'header-deadlock', header: 'Position', value });
}

/** Whether each seat in turn must pass, whatever it throws. */
function isDeadlock(start: Position): boolean {
  const { game } = start;
  if (!game.throws || !isChanceNext(start)) return false;
  // Who starts makes no difference, since every seat gets its turn.
  let { position } = playChance(start, seededRng(0));
  for (let turn = 0; turn < game.seats(start.state); turn++) {
    // With a cube, the throw waits for the player.
    if (!isChanceNext(position)) position = must(act(position, seatsToAct(position)[0], 'throw')).position;
    const passes = game.throws(position.state).map(({ action }) => {
      const thrown = must(act(position, CHANCE, game.format(action))).position;
      return act(thrown, seatsToAct(thrown)[0], 'pass');
    });
    if (passes.length === 0 || !passes.every((pass) => pass.ok)) return false;
    position = passes[0].value.position;
  }
  return true;
}

/** Evens out what keyboards, chats and word processors do to an action. */
export function tidyAction(text: string): string {
  if (/^[!-~]+(?: [!-~]+)*$/.test(text)) return text.toLowerCase();
  return westernDigits(text)
    .replace(/[\p{Bidi_Control}\u200b-\u200d\u2060\ufeff]|\ufe0e|\ufe0f/gu, '')
    .replaceAll('\u060c', ',')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function isDeparture(action: string): action is Departure {
  return action === 'resign' || action === 'timeout' || action === 'forfeit';
}

/** The 2 of `resign 2`; null for any other action. */
export function concededSize(action: string): number | null {
  return /^resign \d{1,3}$/.test(action) ? Number(action.split(' ')[1]) : null;
}

export function act(position: Position, actor: Actor, text: string): Result<Played> {
  const action = tidyAction(text);
  const outOfTurn = turnRefusal(position, actor, action);
  if (outOfTurn) return refuse(outOfTurn);
  const done = perform(position, actor, action);
  if (!done.ok) return done;

  const { game, headers, match } = position;
  const step = position.step + 1;
  const chances = position.chances + (actor === CHANCE ? 1 : 0);
  return accept({
    position: { game, headers, match, state: done.value.state, step, chances },
    entry: { actor, action: done.value.written, step, events: done.value.events },
  });
}

function turnRefusal({ game, state }: Position, actor: Actor, action: string): TurnRefusal | null {
  const [next] = game.waitingOn(state);
  if (next === undefined) return { code: 'game-over' };
  if (actor === CHANCE) return next === CHANCE ? null : { code: 'chance-not-due' };
  if (next === CHANCE && !(game.concede && concededSize(action) !== null)) return { code: 'chance-next' };
  if (action === 'join' && game.joiningSeat) return null;
  const seats = game.seats(state);
  return Number.isInteger(actor) && actor >= 1 && actor <= seats
    ? null
    : { code: 'no-such-seat', seat: actor, seats };
}

function perform(
  { game, state }: Position,
  actor: Actor,
  text: string,
): Result<Step<unknown, GameEvent> & { written: string }> {
  if (actor !== CHANCE && (text === 'agree' || isDeparture(text))) {
    const ended = text === 'agree' ? game.agree(state, actor) : game.resign(state, actor, text);
    return ended.ok ? accept({ ...ended.value, written: text }) : ended;
  }
  const size = concededSize(text);
  if (actor !== CHANCE && size !== null && game.concede) {
    const ended = game.concede(state, actor, size);
    return ended.ok ? accept({ ...ended.value, written: `resign ${size}` }) : ended;
  }
  const action = game.parse(text);
  if (!action.ok) return action;
  const played = game.play(state, actor, action.value);
  if (!played.ok) return played;
  const { state: next, events, spelt = action.value } = played.value;
  return accept({ state: next, events, written: game.format(spelt) });
}

export function isChanceNext({ game, state }: Position): boolean {
  return game.waitingOn(state)[0] === CHANCE;
}

export function seatsToAct({ game, state }: Position): Seat[] {
  return game.waitingOn(state).filter((actor) => actor !== CHANCE);
}

/** The seat whose dice chance is about to throw, if it is. */
export function throwerIn(position: Position): Seat | undefined {
  const { game, state } = position;
  const [thrown] = isChanceNext(position) ? (game.throws?.(state) ?? []) : [];
  return thrown && seatsToAct(must(act(position, CHANCE, game.format(thrown.action))).position)[0];
}

export function resultOf({ game, state }: Position): Outcome | null {
  return game.result(state);
}

export function viewOf({ game, state }: Position, seat: Seat): unknown {
  return game.view(state, seat);
}

export function legalActions(game: AnyGame, view: unknown): string[] {
  return game.actions(view).map((action) => game.format(action));
}

/** The legal actions of each of these seats that may act now. */
export function legalBySeat(position: Position, only?: Seat): Record<Seat, string[]> {
  const seats = seatsToAct(position).filter((seat) => only === undefined || seat === only);
  return Object.fromEntries(seats.map((seat) => [seat, legalActions(position.game, viewOf(position, seat))]));
}

export function eventsFor(game: AnyGame, entries: readonly Entry[], seat: Seat): Seen[] {
  const seen: Seen[] = [];
  for (const { step, events } of entries) {
    // A key added after a spread gives every copy a shape of its own, which V8 is slow to make and to collect.
    for (const event of events) seen.push({ step, ...game.eventFor(event, seat) });
  }
  return seen;
}

export function playChance(position: Position, rng: Rng): Played {
  const { game, state } = position;
  return must(act(position, CHANCE, game.format(game.sampleChance(state, rng))));
}

/** What a player who picks evenly among the listed actions would do. */
export function randomAction(game: AnyGame, view: unknown, rng: Rng): string {
  const action = pick(game.actions(view), rng);
  return game.format(game.fillIn ? game.fillIn(view, action, rng) : action);
}
