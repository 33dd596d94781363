import type { Seat } from '../../../core/game.ts';
import { BAR, HEAD, HOME, highestPoint, MEN, OFF, otherSeat, theirPoint } from './board.ts';
import type { Dice, Men, Rules, State, Step, StepRefusal } from './types.ts';

/** A turn at some moment between its throw and its end, seen from the mover's side. */
export interface Turn {
  readonly rules: Rules;
  readonly mine: Men;
  readonly theirs: Men;
  /** The dice still to play, larger first. None are left once the last man is off. */
  readonly dice: readonly number[];
  readonly steps: readonly Step[];
  /** How many men may leave point 24 in the whole turn. */
  readonly headRation: number;
  /** One bit for each point where a man that has hit at home stands, under the ban on hitting and running. */
  readonly marks: number;
}

/** With these doublets a lone first man would run into the opposing head. */
const TWO_FROM_THE_HEAD = [3, 4, 6];
const BLOCK_LENGTH = 6;

/** The moves that a throw gives. */
export function diceToPlay(rules: Rules, [high, low]: Dice): number[] {
  return high === low && rules.doublets === 'twice' ? [high, high, high, high] : [high, low];
}

export function beginTurn({ rules, men }: Pick<State, 'rules' | 'men'>, mover: Seat, dice: Dice): Turn {
  const mine = men[mover - 1];
  return {
    rules,
    mine,
    theirs: men[otherSeat(mover) - 1],
    dice: diceToPlay(rules, dice),
    steps: [],
    headRation: rules.head ? headRation(mine, dice) : MEN,
    marks: 0,
  };
}

function headRation(mine: Men, [high, low]: Dice): number {
  return mine[HEAD] === MEN && high === low && TWO_FROM_THE_HEAD.includes(high) ? 2 : 1;
}

/** The turn that waits to be played, if any. */
export function currentTurn(state: State): Turn | null {
  return state.mover === null || state.dice === null ? null : beginTurn(state, state.mover, state.dice);
}

/** Both players' men as they now stand, by seat. */
export function menBySeat({ mine, theirs }: Turn, mover: Seat): Men[] {
  return mover === 1 ? [mine, theirs] : [theirs, mine];
}

/** Why this die cannot move a man from this point, leaving aside what that would do to the other dice. */
export function stepRefusal(turn: Turn, from: number, die: number): StepRefusal | null {
  const { rules, mine } = turn;
  if (mine[from] === 0) return { code: 'no-man', point: from };
  if (mine[BAR] > 0 && from !== BAR) return { code: 'enter-first' };
  if (from === HEAD && turn.steps.filter((step) => step.from === HEAD).length >= turn.headRation) {
    return { code: 'head-limit', most: turn.headRation };
  }
  const to = Math.max(from - die, OFF);
  const refusal = to === OFF ? bearingOffRefusal(turn, from, die) : landingRefusal(turn, to);
  if (refusal) return refusal;
  if (carriesMark(turn, from) && (to === OFF || mine[to] > 0)) return { code: 'hit-and-run', point: from };
  return rules.block && holdsBannedBlock(turn, from, to) ? { code: 'six-block' } : null;
}

/** Whether the man to leave this point is the last on a marked one. */
function carriesMark({ marks, mine }: Turn, from: number): boolean {
  return (marks & (1 << from)) !== 0 && mine[from] === 1;
}

function marksAfter(turn: Turn, from: number, to: number, hit: boolean): number {
  if (carriesMark(turn, from)) return (turn.marks & ~(1 << from)) | (1 << to);
  return hit && to <= HOME && turn.rules.hitAndRunBan ? turn.marks | (1 << to) : turn.marks;
}

function landingRefusal({ rules, theirs }: Turn, point: number): StepRefusal | null {
  const men = theirs[theirPoint(rules, point)];
  const closed = men > (rules.hitting ? 1 : 0);
  return closed ? { code: 'point-closed', point, men, hitting: rules.hitting } : null;
}

function bearingOffRefusal({ rules, mine }: Turn, point: number, die: number): StepRefusal | null {
  const highest = highestPoint(mine);
  if (highest > HOME) return { code: 'not-all-home' };
  if (die === point) return null;
  if (rules.bearOff === 'exact') return { code: 'exact-die', point, die };
  return highest > point ? { code: 'higher-man', point, die, highest } : null;
}

/** Whether, after the step if one is given, six held points in a row lie between the leading opposing man and its goal. */
export function holdsBannedBlock(
  { rules, mine, theirs }: Pick<Turn, 'rules' | 'mine' | 'theirs'>,
  from = OFF,
  to = OFF,
): boolean {
  let run = 0;
  for (let ahead = OFF; theirs[ahead] === 0; ahead++) {
    if (ahead === OFF) continue;
    const point = theirPoint(rules, ahead);
    const held = point === to || mine[point] > (point === from ? 1 : 0);
    run = held ? run + 1 : 0;
    if (run === BLOCK_LENGTH) return true;
  }
  return false;
}

/** Plays a step that `stepRefusal` allows. */
export function takeStep(turn: Turn, from: number, die: number): Turn {
  const to = Math.max(from - die, OFF);
  const mine = turn.mine.slice();
  mine[from]--;
  mine[to]++;

  const struck = theirPoint(turn.rules, to);
  const hit = to !== OFF && turn.theirs[struck] === 1;
  const theirs = hit ? afterHit(turn.theirs, struck) : turn.theirs;
  return {
    rules: turn.rules,
    mine,
    theirs,
    dice: mine[OFF] === MEN ? [] : withoutDie(turn.dice, die),
    // A spread would leave spare room in each list, and a game keeps one for every play.
    steps: turn.steps.toSpliced(turn.steps.length, 0, { from, to, die, hit }),
    headRation: turn.headRation,
    marks: marksAfter(turn, from, to, hit),
  };
}

function afterHit(men: Men, point: number): Men {
  const after = men.slice();
  after[point] = 0;
  after[BAR]++;
  return after;
}

function withoutDie(dice: readonly number[], die: number): number[] {
  return dice[0] === die ? dice.slice(1) : dice.slice(0, -1);
}

/** The different numbers still to play, larger first. */
export function distinctDice({ dice }: Turn): readonly number[] {
  return dice[0] === dice[1] ? dice.slice(0, 1) : dice;
}

/** Adds to `turns` every way to play one more die, hindmost man and larger die first. */
export function oneDieOn(turn: Turn, turns: Turn[] = []): Turn[] {
  const dice = distinctDice(turn);
  for (let from = BAR; from > OFF; from--) {
    if (turn.mine[from] === 0) continue;
    for (const die of dice) {
      if (!stepRefusal(turn, from, die)) turns.push(takeStep(turn, from, die));
    }
  }
  return turns;
}
