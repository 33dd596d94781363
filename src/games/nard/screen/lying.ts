import type { Seen } from '../../../core/position.ts';
import { currentTurn, type Event, isFinished, type View } from '../rules/index.ts';
import { lastTurn, spentThrow } from './replay.ts';
import { type Die, diceAfter, type Throw, throwOf } from './throws.ts';
import type { Stage } from './turn/stage.ts';

function stagedDice({ turn, earlier, swapped }: Stage): Die[] {
  const { dice: faces } = earlier[0] ?? turn;
  const dice = diceAfter(
    swapped ? faces.toReversed() : faces,
    turn.steps,
    isFinished(turn) ? 'blocked' : 'fresh',
  );
  const next = dice.findIndex((die) => die.state === 'fresh');
  return dice.map((die, index) => (index === next ? { ...die, state: 'next' } : die));
}

/** The dice on the board: the last turn's, spent, and the throw that is being played. */
export function lyingDice(
  view: View,
  step: number,
  events: readonly Seen<Event>[],
  stage: Stage | null,
): Throw[] {
  const last = lastTurn(events);
  const spent = last && !view.result ? [spentThrow(view, last)] : [];
  const turn = currentTurn(view);
  if (view.mover === null || !turn) return spent;
  const dice = stage ? stagedDice(stage) : diceAfter(turn.dice, [], isFinished(turn) ? 'blocked' : 'fresh');
  return [...spent, throwOf(step, view.mover, dice)];
}

export function diceLabel(throws: readonly Throw[], stage: Stage | null): string {
  const dice = throws.at(-1)?.dice ?? [];
  const faces = dice.map(({ face, state }) =>
    state === 'used' || state === 'blocked' ? `${face} ${state}` : face,
  );
  const label = `Dice, ${faces.join(', ') || 'not thrown'}`;
  if (!stage) return label;
  if (isFinished(stage.turn)) return `${label}, end the turn`;
  return stage.turn.dice[0] > stage.turn.dice[1] ? `${label}, swap them` : label;
}
