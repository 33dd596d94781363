import { CARDS, NONE } from '../../src/games/nar/opponent/compact/cards.ts';
import type { Luck } from '../../src/games/nar/opponent/compact/luck.ts';
import { startTurn } from '../../src/games/nar/opponent/compact/turns.ts';
import { DECK, HAND_LIMIT, Phase, World } from '../../src/games/nar/opponent/compact/world.ts';

export interface Variant {
  readonly players: number;
  readonly tokens: number;
  readonly goal: number;
  readonly doubleOpening: boolean;
}

const SWEEP = 40;
/** Shorter than the rules' own limit, so that a stalled game wastes little. */
const TURN_LIMIT = 300;
const BLANK = new World();

/** Sets `world` to the first turn of a new game. */
export function deal(world: World, { players, tokens, goal, doubleOpening }: Variant, luck: Luck): void {
  world.copy(BLANK);
  world.goal = goal;
  world.sweep = SWEEP;
  world.turnLimit = TURN_LIMIT;
  world.seats = players;
  world.playing = (1 << players) - 1;
  world.drawlessLater = doubleOpening ? world.playing : 0;
  world.tokens.fill(tokens, 0, players);
  world.wards.fill(NONE);
  world.phase = Phase.draw;
  for (let card = 0; card < CARDS; card++) world.give(DECK, card);
  for (let dealt = 0; dealt < players * HAND_LIMIT; dealt++) {
    const card = luck.card(world);
    world.take(DECK, card);
    world.give(dealt % players, card);
  }
  startTurn(world, luck.int(players));
}
