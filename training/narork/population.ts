// Scripts of each strategy with equipment, formations and habits of their own. A third are kept out of training
// and tuning, so that strength can be measured against players that neither has met.

import { fraction, pick, type Rng, seededRng, shuffled } from '../../src/core/rng.ts';
import type { EquipOrder, Formation } from '../../src/games/narork/opponent/army.ts';
import type { Script } from '../../src/games/narork/opponent/scripts/script.ts';
import { SCRIPTS } from '../../src/games/narork/opponent/scripts/strategies.ts';
import { FILES, SIZE, STONES, STRATEGIES, type Strategy } from '../../src/games/narork/rules/index.ts';

const EACH_STRATEGY = 36;
/** A habit scales the liking for one kind of turn by up to this much, either way. */
const STRONGEST_HABIT = 2;

/** Each suit starts up to this many stones further along the row, and near suits change places. */
export function varyOrder(order: EquipOrder, most: number, rng: Rng): EquipOrder {
  const suits = Object.entries(order).map(([suit, first], place) => ({
    suit,
    first: Math.min(STONES - 1, first + rng.int(most + 1) * rng.int(2)),
    place: place + 3 * fraction(rng),
  }));
  suits.sort((one, other) => one.place - other.place);
  return Object.fromEntries(suits.map(({ suit, first }) => [suit, first])) as EquipOrder;
}

/** A block of two rows, which a castle keeps against the edge. The front row mostly gets the tougher stones. */
export function randomFormation(castle: boolean, rng: Rng): Formation {
  const width = castle ? STONES / 2 : STONES / 2 + pick([0, 0, 1, 2, 4, 6], rng);
  const first = castle ? 0 : rng.int(SIZE - width + 1);
  const files = [...FILES].slice(first, first + width);
  const [front, back] = [2, 1].map((rank) => files.map((file) => `${file}${rank}`));
  if (castle)
    return [...shuffled([...front, ...back.slice(-1)], rng), ...back.slice(0, -1).reverse()].join(' ');
  const ahead = Math.min(width, STONES / 2 + rng.int(width));
  return [...shuffled(front, rng).slice(0, ahead), ...shuffled(back, rng)].slice(0, STONES).join(' ');
}

function member(strategy: Strategy, index: number): Script {
  const rng = seededRng('narork population', strategy, index);
  const { order, preference } = SCRIPTS.get(`${strategy}-script`) as Script;
  const [move, build] = [0, 1].map(() => STRONGEST_HABIT ** (2 * fraction(rng) - 1));
  return {
    order: varyOrder(order, 3, rng),
    formation: randomFormation(strategy === 'castling', rng),
    preference: (estimate, turn) => preference(estimate, turn) * (turn.kind === 'move' ? move : build),
  };
}

function membersOf(strategy: Strategy, heldOut: boolean): Script[] {
  const indices = [...Array(EACH_STRATEGY).keys()].filter((index) => (index % 3 === 0) === heldOut);
  return indices.map((index) => member(strategy, index));
}

export const sparring = (strategy: Strategy) => membersOf(strategy, false);
export const heldOut = (strategy: Strategy) => membersOf(strategy, true);

export const SPARRING: readonly Script[] = STRATEGIES.flatMap(sparring);
