import { accept, type Result, refuse } from '../../../core/result.ts';
import { BAR, OFF } from './board.ts';
import { distinctDice, oneDieOn, stepRefusal, type Turn, takeStep } from './turn.ts';
import type { Hindrance, StepRefusal, Why } from './types.ts';

/** The same for two moments of a turn exactly when all the men stand alike. */
export function positionKey({ rules, mine, steps }: Turn): string {
  let hits = 0;
  if (rules.hitting) for (const step of steps) if (step.hit) hits |= 1 << step.to;
  return String.fromCharCode(hits >> 16, hits & 0xffff, ...mine);
}

/** One finished turn for each position that the throw can lead to; none if the player must pass. */
export function legalPlays(start: Turn): Turn[] {
  let plays: Turn[] = [];
  let turns = oneDieOn(start);
  while (turns.length > 0) {
    // After one die, the same position may have been reached with different dice left.
    plays = turns.some((turn) => turn.steps.length > 1) ? distinct(turns, turnKey) : turns;
    if (plays.every((turn) => turn.dice.length === 0)) break;
    turns = [];
    for (const turn of plays) {
      if (turn.dice.length === 0) turns.push(turn);
      else oneDieOn(turn, turns);
    }
  }
  const withLargerDie = plays.filter((turn) => turn.dice[0] !== start.dice[0]);
  const allowed = withLargerDie.length > 0 ? withLargerDie : plays;
  const mayRepeat =
    allowed.some((turn) => turn.marks !== 0) || allowed.every((turn) => turn.steps.length < 2);
  return mayRepeat ? distinct(allowed, positionKey) : allowed;
}

/** Two orders of steps can mark different points, and so go on differently from one position. */
function turnKey(turn: Turn): string {
  return turn.marks === 0 ? positionKey(turn) : positionKey(turn) + turn.marks;
}

function distinct(turns: readonly Turn[], keyOf: (turn: Turn) => string): Turn[] {
  const seen = new Set<string>();
  return turns.filter((turn) => {
    const before = seen.size;
    return seen.add(keyOf(turn)).size > before;
  });
}

/** The play as `legalPlays` lists it, so that every way of making it is written alike. */
export function listedPlay(start: Turn, play: Turn): Turn {
  return firstWayTo(play, start) ?? play;
}

/** Tries steps in the order of `oneDieOn`, but only those of men that have to move. */
function firstWayTo(goal: Turn, turn: Turn): Turn | null {
  if (turn.dice.length === 0 || (goal.dice.length > 0 && turn.dice.length === goal.dice.length))
    return positionKey(turn) === positionKey(goal) ? turn : null;
  // Men never go back, so as many must still leave the points down to `from` as the goal has fewer there.
  let stillToLeave = 0;
  for (let from = BAR; from > OFF && stillToLeave >= 0; from--) {
    stillToLeave += turn.mine[from] - goal.mine[from];
    if (stillToLeave <= 0 || turn.mine[from] === 0) continue;
    for (const die of distinctDice(turn)) {
      const way = stepRefusal(turn, from, die) ? null : firstWayTo(goal, takeStep(turn, from, die));
      if (way) return way;
    }
  }
  return null;
}

/** How many dice the fullest way of going on leaves unplayed. */
function fewestUnplayed(turn: Turn): number {
  let fewest = turn.dice.length;
  for (const die of distinctDice(turn)) {
    for (let from = BAR; from > OFF && fewest > 0; from--) {
      if (turn.mine[from] === 0 || stepRefusal(turn, from, die)) continue;
      fewest = Math.min(fewest, fewestUnplayed(takeStep(turn, from, die)));
    }
  }
  return fewest;
}

/** How many dice the whole turn has to use, counting those already played. */
export function playableDice(turn: Turn): number {
  return turn.steps.length + turn.dice.length - fewestUnplayed(turn);
}

export function isFinished(turn: Turn): boolean {
  return fewestUnplayed(turn) === turn.dice.length;
}

/** Plays one of the turn's dice, provided that a legal play can still come of it. */
export function advance(turn: Turn, from: number, die: number): Result<Turn, Why> {
  const refusal = stepRefusal(turn, from, die);
  if (refusal) return refuse(refusal);
  const next = takeStep(turn, from, die);
  const unplayed = fewestUnplayed(next);
  if (unplayed === 0) return accept(next);
  if (unplayed > fewestUnplayed(turn)) return refuse({ code: 'dice-unused', playable: playableDice(turn) });

  const [larger] = turn.dice;
  const largerWouldDo = die < larger && !isFinished({ ...turn, dice: [larger] });
  return largerWouldDo ? refuse({ code: 'larger-die', die: larger }) : accept(next);
}

/** The rules that stop a man, the most surprising first. */
const HINDRANCES: readonly (readonly [StepRefusal['code'], Hindrance])[] = [
  ['hit-and-run', 'run'],
  ['six-block', 'block'],
  ['head-limit', 'head'],
  ['exact-die', 'exact'],
];

/** Why the dice that a finished turn has left cannot be played. */
export function hindrance(turn: Turn): Hindrance {
  if (turn.mine[BAR] > 0) return 'bar';
  const codes = turn.mine.flatMap((_, from) =>
    from === OFF ? [] : distinctDice(turn).map((die) => stepRefusal(turn, from, die)?.code),
  );
  return HINDRANCES.find(([code]) => codes.includes(code))?.[1] ?? 'closed';
}
