import { createHash } from 'node:crypto';
import type { GameEntry } from '../../src/catalogue/games.ts';
import { decide } from '../../src/core/computer.ts';
import type { Opponent } from '../../src/core/opponent.ts';
import { begin, isChanceNext, legalActions, resultOf, seatsToAct, viewOf } from '../../src/core/position.ts';
import { writeGame } from '../../src/core/record/write.ts';
import { must } from '../../src/core/result.ts';
import { pick, seededRng } from '../../src/core/rng.ts';
import { GameNode } from '../../src/core/tree.ts';
import { difficultyOf, type Puzzle } from '../../src/study/puzzle.ts';
import type { Candidate, Finder, Solution } from './finder.ts';

/** The share of a set that one theme may fill, and one difficulty, and the same answer about the cube. */
const SHARES = { theme: 0.12, difficulty: 0.4, cube: 0.05 };
/** Neighbouring positions tend to ask the same question. */
const STEPS_BETWEEN = 20;
const ID_LENGTH = 8;
/** A puzzle's difficulty comes from how often these levels miss it. */
const WEAK_LEVELS = [1, 1, 1, 1, 2, 2, 2, 3];

export interface Mine {
  readonly entry: GameEntry;
  readonly opponent: Opponent;
  readonly finder: Finder;
  readonly count: number;
  readonly seed: number;
}

/** Plays one game, and adds the puzzles that it finds to the set. */
export async function mineGame(mine: Mine, number: number, set: Puzzle[]): Promise<void> {
  const { entry, opponent, finder, count, seed } = mine;
  const rng = seededRng('puzzles', entry.game.id, seed, number);
  const players = [1, 2].map(() => ({ ...pick(finder.players, rng), seed: `${seed}/${number}` }));
  // The shares grow, so that a rare theme cannot hold a set up for ever.
  const room = count * (1 + number / finder.patience);
  let lastFound = -Infinity;

  /** Any chance could as well have fallen another way, which gives more positions than playing on does. */
  async function tryOtherChance(node: GameNode) {
    for (let tries = finder.redraws?.(node.position) ?? 0; tries > 0 && isDue(node); tries--) {
      await examine(node.playChance(rng));
    }
  }

  const isDue = ({ step }: GameNode) => step >= lastFound + STEPS_BETWEEN && set.length < count;

  async function examine(node: GameNode): Promise<void> {
    const candidate = isDue(node) && candidateAt(mine, node);
    const found = candidate && candidate.legal.length > 1 ? finder.spot(candidate) : null;
    if (!candidate || !found) return;
    if ('leadIn' in found) return examine(must(node.play(candidate.seat, found.leadIn)));
    const puzzle = await puzzleAt(node, candidate, found, finder, set, room);
    if (!puzzle) return;
    set.push(puzzle);
    lastFound = node.step;
  }

  let node = GameNode.root(must(begin(entry.game)));
  while (!resultOf(node.position) && node.step < finder.mostSteps && set.length < count) {
    await (isChanceNext(node.position) ? tryOtherChance : examine)(node);
    const [seat] = seatsToAct(node.position);
    if (seat === undefined) node = node.playChance(rng);
    else
      node = must(node.play(seat, decide(opponent, viewOf(node.position, seat), players[seat - 1]).action));
  }
}

function candidateAt({ entry, opponent }: Mine, { position }: GameNode): Candidate | null {
  const [seat] = seatsToAct(position);
  if (seat === undefined) return null;
  const view = viewOf(position, seat);
  return { entry, opponent, position, seat, view, legal: legalActions(entry.game, view) };
}

async function puzzleAt(
  node: GameNode,
  candidate: Candidate,
  spotted: Solution,
  finder: Finder,
  set: Puzzle[],
  room: number,
) {
  const fits = (share: number, isAlike: (other: Puzzle) => boolean) =>
    set.filter(isAlike).length < share * room;
  const isWanted = ({ theme, answers }: Solution) =>
    theme === 'double' || theme === 'take'
      ? fits(SHARES.cube, (other) => other.answers[0] === answers[0])
      : fits(SHARES.theme, (other) => other.theme === theme);

  if (!isWanted(spotted)) return null;
  const record = (finder.recordOf ?? writeGame)(node);
  const id = createHash('sha256').update(record).digest('hex').slice(0, ID_LENGTH);
  const rating = ratingOf(candidate, spotted);
  const isAsHard = (other: Puzzle) => difficultyOf(other) === difficultyOf({ rating });
  if (set.some((other) => other.id === id) || !fits(SHARES.difficulty, isAsHard)) return null;
  const solution = await finder.confirm(candidate, spotted);
  return solution && isWanted(solution) ? { id, rating, ...solution, record } : null;
}

/** It rises with how often weak players go wrong, with the actions to choose among, and with the length of a win. */
function ratingOf({ entry, opponent, view, legal }: Candidate, { answers, wins }: Solution): number {
  const yardsticks = entry.repertoire.yardsticks.map((style) => ({ level: 1, style }));
  const players = [...WEAK_LEVELS.map((level) => ({ level })), ...yardsticks];
  const misses = players.filter(
    (player, seed) => !answers.includes(decide(opponent, view, { ...player, seed }).action),
  );
  const rating =
    800 +
    (1200 * misses.length) / players.length +
    70 * Math.log2(legal.length / answers.length) +
    100 * (wins?.[0].length ?? 0);
  return 10 * Math.round(rating / 10);
}
