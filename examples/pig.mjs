// Pig, as a game of Narhall's: roll to add to the pot, or hold to bank it. Rolling a 1 loses the pot.
import { accept, refuse } from 'narhall';

/**
 * @typedef {{ goal: number, banked: number[], pot: number, mover: number, rolling: boolean,
 *   result: import('narhall').Outcome | null }} State
 * @typedef {State & { seat: number }} View
 * @typedef {'roll' | 'hold' | number} Action A number is chance's: the face of the die.
 * @typedef {{ type: 'action', actor: import('narhall').Actor, action: Action }} Event
 */

/** @type {(state: State, result: import('narhall').Outcome) => import('narhall').Result<{ state: State, events: Event[] }, never>} */
const end = (state, result) => accept({ state: { ...state, result }, events: [] });

/** @type {(state: State, action: Action) => State} */
function after(state, action) {
  const { goal, banked, pot, mover } = state;
  const passed = { ...state, pot: 0, mover: 3 - mover, rolling: false };
  if (action === 'roll') return { ...state, rolling: true };
  if (action === 'hold') return { ...passed, banked: banked.with(mover - 1, banked[mover - 1] + pot) };
  if (action === 1) return passed;
  const result = banked[mover - 1] + pot + action >= goal ? { winner: mover, reason: 'goal' } : null;
  return { ...state, pot: pot + action, rolling: false, result };
}

/** @type {import('narhall').Game<State, View, Action, Event, import('narhall').Refusal>} */
export const pig = {
  id: 'pig',
  defaults: { Goal: '50' },
  secrets: false,
  match: { alternateSeats: true },

  start({ Goal = '50' }) {
    if (!/^[1-9]\d?$/.test(Goal))
      return refuse({ code: 'header-range', header: 'Goal', value: Goal, least: 1, most: 99 });
    return accept({ goal: Number(Goal), banked: [0, 0], pot: 0, mover: 1, rolling: false, result: null });
  },
  parse(text) {
    if (text === 'roll' || text === 'hold') return accept(text);
    return /^die [1-6]$/.test(text) ? accept(Number(text.at(-1))) : refuse({ code: 'no-such-action' });
  },
  format: (action) => (typeof action === 'number' ? `die ${action}` : action),

  seats: () => 2,
  stillIn: () => [1, 2],
  waitingOn: ({ result, rolling, mover }) => (result ? [] : [rolling ? '*' : mover]),
  result: (state) => state.result,

  sampleChance: (_state, rng) => 1 + rng.int(6),
  play(state, actor, action) {
    if (actor !== (typeof action === 'number' ? '*' : state.mover)) return refuse({ code: 'not-yours' });
    if (action === 'hold' && state.pot === 0) return refuse({ code: 'nothing-to-hold' });
    return accept({ state: after(state, action), events: [{ type: 'action', actor, action }] });
  },
  resign: (state, seat, how) => end(state, { winner: 3 - seat, reason: how }),
  agree: (state) => end(state, { winner: null, reason: 'agreement' }),

  // Pig has no secrets, so a view is the whole state.
  view: (state, seat) => ({ ...state, seat }),
  openView: (state, seat) => ({ ...state, seat }),
  eventFor: (event) => event,
  reveals: ({ actor }) => actor === '*',
  publish: (state) => state,
  actions({ seat, mover, rolling, result, pot }) {
    if (seat !== mover || rolling || result) return [];
    return pot === 0 ? ['roll'] : ['roll', 'hold'];
  },
  imagine: ({ seat: _seat, ...state }) => state,
};
