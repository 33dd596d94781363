import { entryOf } from '../src/catalogue/games.ts';
import type { AnyGame } from '../src/core/game.ts';
import type { Headers } from '../src/core/headers.ts';
import {
  act,
  begin,
  type Entry,
  isChanceNext,
  legalActions,
  playChance,
  randomAction,
  resultOf,
  seatsToAct,
  viewOf,
} from '../src/core/position.ts';
import { must } from '../src/core/result.ts';
import { pick, type Rng, seededRng } from '../src/core/rng.ts';

type Policy = (game: AnyGame, view: unknown, rng: Rng) => string;

/** A whole seeded game, as the lines of its record. */
export function playOut(
  game: AnyGame,
  headers: Headers,
  seed: number,
  policy: Policy = randomAction,
): Entry[] {
  const rng = seededRng('bench', seed);
  const entries: Entry[] = [];
  let position = must(begin(game, headers));
  while (!resultOf(position)) {
    const [seat] = seatsToAct(position);
    const played = isChanceNext(position)
      ? playChance(position, rng)
      : must(act(position, seat, policy(game, viewOf(position, seat), rng)));
    entries.push(played.entry);
    position = played.position;
  }
  return entries;
}

/** A Narork game that lasts all 2,592 turns, because nobody attacks. */
export function longestNarork(): Entry[] {
  return playOut(entryOf({ id: 'narork' }).game, {}, 1, (game, view, rng) => {
    const peaceful = legalActions(game, view).filter((action) => !/^(attack|redraw)/.test(action));
    return peaceful[0] === 'equip' ? randomAction(game, view, rng) : pick(peaceful, rng);
  });
}
