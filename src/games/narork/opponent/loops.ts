import type { View } from '../rules/index.ts';
import type { Engine } from './engine.ts';
import { kindOf, surelyRemoves, type Turn, traceOf } from './turns.ts';

/** How often the same turn may be played among a side's recent ones. */
const MOST_TIMES = 2;

/**
 * Whether a turn would go round a loop again, however good it looks. It is for the attacker to try something else,
 * so a stone may always build or get out of danger. The engine must hold this view when it is asked.
 */
export function loopTest({ kernel }: Engine, view: View): (turn: Turn) => boolean {
  const { recent } = view.sides[view.seat - 1];
  const spent = new Set(
    recent.filter((trace) => recent.filter((other) => other === trace).length >= MOST_TIMES),
  );
  return (turn) =>
    spent.size > 0 &&
    kindOf(turn) !== 'build' &&
    spent.has(traceOf(view, turn)) &&
    !kernel.answersThreat(turn) &&
    !surelyRemoves(view, turn);
}
