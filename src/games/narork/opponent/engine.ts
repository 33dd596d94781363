import { messageOf } from '../../../core/errors.ts';
import type { ReadAsset } from '../../../core/opponent.ts';
import { decodeWeights } from '../../../network/weights.ts';
import { BARE, enemyOf, leadOf, SQUARES, STONES, SUITS, type View, WINNING_LEAD } from '../rules/index.ts';
import { CELLS, cellNamed, EMPTY, WALL } from './grid.ts';
import { type Guess, Guesser, LANES, ownCards } from './guesses.ts';
import { pressureIn, quietTurns } from './pressure.ts';
import { Preparation } from './setup.ts';
import type { Weights } from './styles.ts';
import type { Turn } from './turns.ts';

export const ENGINE_URL = new URL('./engine.wasm', import.meta.url);
export const WEIGHTS_URL = new URL('./weights.bin', import.meta.url);

/** What assembly/main.ts exports. Side 0 is the thinking seat, with stones 0 to 11. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  terrainAt(): number;
  sticksAt(): number;
  cardsAt(): number;
  turnsAt(): number;
  weightsAt(): number;
  weightCount(): number;
  refresh(): void;
  forgetRoutes(): void;
  beginPosition(quietTurns: number, longRun: number, initiative: number): void;
  place(stone: number, cell: number, cards: number, hidden: number, worth: number, secret: number): void;
  listOurTurns(): number;
  listOurMarches(): number;
  /** Returns our value if we could pass. */
  beginSearch(): number;
  valueOfTurn(turn: number, depth: number, floor: number): number;
  answersThreat(turn: number): number;
  expectedLosses(side: number, longRun: number): number;
  positionsSeen(): number;
}

export interface March {
  /** As if it took one move. */
  readonly whole: Turn;
  readonly first: Turn;
  readonly moves: number;
}

const CELL_OF_SQUARE = SQUARES.map(cellNamed);
const CARD_BYTES = SUITS.length * LANES;
/** What a stone's worth gains when its removal would end the game. */
const LAST_STONE = 1;

/** The search and the network in WebAssembly. It holds one view at a time. */
export class Engine<Exports extends Kernel = Kernel> {
  readonly kernel: Exports;
  /** By stone, for the view last set. */
  guesses: readonly Guess[] = [];
  readonly preparation = new Preparation();
  readonly #guesser = new Guesser();
  readonly #bytes: Int8Array;
  readonly #listed: Int32Array;
  #mountains: string | null = null;

  constructor(kernel: Exports) {
    this.kernel = kernel;
    this.#bytes = new Int8Array(kernel.memory.buffer);
    this.#listed = new Int32Array(kernel.memory.buffer, kernel.turnsAt());
  }

  static async from<Exports extends Kernel>(code: Uint8Array): Promise<Engine<Exports>> {
    const { instance } = await WebAssembly.instantiate(new Uint8Array(code));
    return new Engine(instance.exports as unknown as Exports);
  }

  /** All that is learnt: the network's weights, the habits behind the guesses, and how to set up. */
  get learnt(): Float32Array[] {
    const { kernel } = this;
    return [
      new Float32Array(kernel.memory.buffer, kernel.weightsAt(), kernel.weightCount()),
      this.#guesser.habits,
      this.preparation.roles,
      this.preparation.redraws,
    ];
  }

  adopt(lists: readonly Float32Array[]): this {
    for (const [index, target] of this.learnt.entries()) {
      if (lists[index]?.length !== target.length)
        throw new Error('it holds the weights of some other network');
      target.set(lists[index]);
    }
    this.kernel.refresh();
    return this;
  }

  set(view: View, weights: Weights): void {
    const { kernel } = this;
    const [quiet, lead] = [quietTurns(view), leadOf(view, view.seat)];
    const { eagerness, restlessness, optimism } = pressureIn(view, weights);
    this.#setSquares(view);
    kernel.beginPosition(quiet, weights.longRun, weights.initiative * restlessness);

    const [ours, theirs] = [view.seat, enemyOf(view.seat)].map((seat) => view.sides[seat - 1].stones);
    this.guesses = [
      ...ours.map(({ cards }) => ownCards(cards ?? BARE)),
      ...this.#guesser.guess(theirs, optimism),
    ];
    for (let index = 0; index < 2 * STONES; index++) {
      const isOurs = index < STONES;
      const { square, known } = isOurs ? ours[index] : theirs[index - STONES];
      if (!square) continue;
      const guess = this.guesses[index];
      const decisive = (isOurs ? -lead : lead) === WINNING_LEAD - 1 ? LAST_STONE : 0;
      const worth =
        (1 + weights.cards * guess.worth + weights.champions * guess.worth ** 3 + decisive) *
        (isOurs ? 1 : eagerness);
      const hidden =
        Number(known.possible.helmet.length > 1) | (Number(known.possible.spear.length > 1) << 1);
      this.#bytes.set(guess.lanes, kernel.cardsAt() + index * CARD_BYTES);
      kernel.place(
        index,
        cellNamed(square),
        known.count ?? 0,
        hidden,
        worth,
        weights.curiosity * restlessness * guess.doubt,
      );
    }
  }

  /** Every legal turn, except that sticks are only ever destroyed by all who are beside them. */
  turns(): Turn[] {
    const count = this.kernel.listOurTurns();
    return Array.from({ length: count }, (_, index) => this.#listed[index]);
  }

  /** The ways to reach the enemy in more than one move. Value the turns first, so that each starts with the best. */
  marches(): March[] {
    const [count, listed] = [this.kernel.listOurMarches(), this.#listed];
    return Array.from({ length: count }, (_, index) => ({
      whole: listed[3 * index],
      first: listed[3 * index + 1],
      moves: listed[3 * index + 2],
    }));
  }

  #setSquares({ rules, sticks }: View): void {
    const [bytes, sticksAt] = [this.#bytes, this.kernel.sticksAt()];
    for (let index = 0; index < sticks.length; index++)
      bytes[sticksAt + CELL_OF_SQUARE[index]] = sticks[index];
    if (rules.mountains.join() === this.#mountains) return;
    this.#mountains = rules.mountains.join();
    const terrain = bytes.subarray(this.kernel.terrainAt()).fill(WALL, 0, CELLS);
    for (const square of SQUARES)
      terrain[cellNamed(square)] = rules.mountains.includes(square) ? WALL : EMPTY;
    this.kernel.forgetRoutes();
  }
}

export async function loadEngine(readAsset: ReadAsset): Promise<Engine> {
  const [engine, stored] = await Promise.all([
    readAsset(ENGINE_URL).then(Engine.from).catch(failedToLoad('engine.wasm')),
    readAsset(WEIGHTS_URL).catch(failedToLoad('weights.bin')),
  ]);
  try {
    return engine.adopt(decodeWeights(stored));
  } catch (error) {
    return failedToLoad('weights.bin')(error);
  }
}

const failedToLoad = (file: string) => (cause: unknown) => {
  throw new Error(`The Narork opponent could not load ${file}: ${messageOf(cause)}`, { cause });
};
