import { must } from '../../src/core/result.ts';
import { pick, type Rng, shuffled } from '../../src/core/rng.ts';
import {
  cardsOf,
  equipAction,
  LIGHT,
  mirrored,
  narork,
  opposite,
  randomMountains,
  SEATS,
  SQUARES,
  type State,
  writeMountains,
} from '../../src/games/narork/rules/index.ts';
import type { Army } from './armies.ts';

/** The first turn between these armies, by seat. Either may be mirrored. */
export function startBetween(armies: readonly Army[], rng: Rng): State {
  const Mountains = rng.int(5) === 0 ? writeMountains(randomMountains(rng)) : narork.defaults.Mountains;
  let state = must(narork.start({ Mountains }));
  const hands = armies.map(({ loadout }) => loadout.flatMap((gear) => cardsOf(gear)).sort());
  state = {
    ...state,
    phase: 'equipping',
    sides: state.sides.map((side, index) => ({
      ...side,
      stage: 'kept',
      hand: hands[index],
      handSize: hands[index].length,
    })),
  };
  for (const seat of SEATS)
    state = must(narork.play(state, seat, equipAction(armies[seat - 1].loadout))).state;
  const sides = state.sides.map((side, index) => {
    const written = rng.int(2) ? armies[index].squares : armies[index].squares.map(mirrored);
    const squares = index + 1 === LIGHT ? written.map(opposite) : written;
    return { ...side, stones: side.stones.map((stone, place) => ({ ...stone, square: squares[place] })) };
  });
  return { ...state, phase: 'playing', sides };
}

/** The same stones all over the board, as in mid-fight. */
export function scattered(state: State, rng: Rng): State {
  const open = SQUARES.filter((square) => !state.rules.mountains.includes(square));
  const free = shuffled(open, rng);
  const sides = state.sides.map((side) => ({
    ...side,
    stones: side.stones.map((stone) => ({ ...stone, square: free.pop() ?? null })),
  }));
  return { ...state, sides };
}

/** The same stones on piles, as they would be after a long wait. */
export function dugIn(state: State, rng: Rng): State {
  const tallest = pick([3, 7], rng);
  const held = new Set(state.sides.flatMap(({ stones }) => stones.map(({ square }) => square)));
  const pile = () => Math.max(rng.int(tallest + 1), rng.int(tallest + 1));
  return { ...state, sticks: SQUARES.map((square) => (held.has(square) ? pile() : 0)) };
}
