import { accept, type Result, refuse } from '../../../core/result.ts';
import { BAR, OFF } from './board.ts';
import { advance, isFinished, listedPlay, playableDice, positionKey } from './plays.ts';
import { distinctDice, type Turn } from './turn.ts';
import type { Leg, Why } from './types.ts';

/**
 * Every way of walking these legs with the turn's dice, in any order, or else the most telling refusal.
 * With a leg for each die, all ways lead to one position, so only the first is given.
 */
export function walk(start: Turn, legs: readonly Leg[]): Result<Turn[], Why> {
  const arrivals: Turn[] = [];
  const failures: { why: Why; rank: number }[] = [];

  function fail(turn: Turn, why: Why): void {
    // A missing man or die often only means that the legs were tried in the wrong order.
    const vague = why.code === 'no-man' || why.code === 'no-such-die';
    failures.push({ why, rank: 2 * turn.steps.length - (vague ? 1 : 0) });
  }

  function goOn(turn: Turn, left: readonly Leg[]): void {
    if (left.length === 0) arrivals.push(turn);
    for (const [index, leg] of left.entries()) {
      if (arrivals.length > 0 && legs.length === start.dice.length) return;
      const dice = distinctDice(turn).filter((die) => fits(turn, leg, die));
      if (dice.length === 0) fail(turn, { code: 'no-such-die', from: leg.from, to: leg.to, dice: turn.dice });
      for (const die of dice) {
        const next = advance(turn, leg.from, die);
        const from = leg.from - die;
        if (!next.ok) fail(turn, next.refusal);
        else goOn(next.value, from > leg.to ? left.with(index, { ...leg, from }) : left.toSpliced(index, 1));
      }
    }
  }

  goOn(start, legs);
  if (arrivals.length > 0) return accept(arrivals);
  return refuse(failures.reduce((best, failure) => (failure.rank > best.rank ? failure : best)).why);
}

/** Whether the leg's length allows it to begin with this die. */
function fits({ dice }: Turn, { from, to }: Leg, die: number): boolean {
  const length = from - to;
  const total = dice.reduce((sum, each) => sum + each, 0);
  if (to === OFF) return length <= total;
  if (length === die || length === total) return true;
  return dice[0] === dice[1] && length < total && length % die === 0;
}

/** The legal play that a written one stands for. */
export function readPlay(start: Turn, legs: readonly Leg[]): Result<Turn, Why> {
  const walked = walk(start, legs);
  if (!walked.ok) return walked;
  const plays = walked.value.filter(isFinished);
  if (plays.length === 0) return refuse({ code: 'dice-unused', playable: playableDice(start) });

  const fewestOnTheBar = Math.min(...plays.map((play) => play.theirs[BAR]));
  const [play, ...others] = plays.filter((each) => each.theirs[BAR] === fewestOnTheBar);
  if (others.some((other) => positionKey(other) !== positionKey(play))) {
    return refuse({ code: 'ambiguous-hit', from: legs[0].from, to: legs[0].to });
  }
  const missed = legs.find((leg) => leg.hit && !play.steps.some((step) => step.hit && step.to === leg.to));
  return missed ? refuse({ code: 'no-hit', point: missed.to }) : accept(listedPlay(start, play));
}
