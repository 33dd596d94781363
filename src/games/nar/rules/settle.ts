import { type Draft, finishTask, refillDeck } from './draft.ts';
import { advanceFiring } from './firing.ts';
import { advanceCompletion } from './laying.ts';
import { canTakeCard, HAND_LIMIT, playerAt, type Task } from './state.ts';
import { beginTurn, passTurn } from './turns.ts';

/** Carries the tasks forward until a seat or chance has to act, or the game is over. */
export function settle(draft: Draft): void {
  let task = draft.tasks.at(-1);
  while (task && !draft.result && advance(draft, task)) task = draft.tasks.at(-1);
}

function advance(draft: Draft, task: Task): boolean {
  switch (task.kind) {
    case 'firing':
      return advanceFiring(draft, task);
    case 'completion':
      advanceCompletion(draft, task);
      return true;
    case 'drawing':
      if (task.left > 0 && canTakeCard(draft)) {
        refillDeck(draft);
        return false;
      }
      finishTask(draft);
      return true;
    case 'opening':
      finishTask(draft);
      beginTurn(draft, draft.turn.seat);
      return true;
    case 'ending':
      if (playerAt(draft, draft.turn.seat).hand.length > HAND_LIMIT) return false;
      finishTask(draft);
      passTurn(draft);
      return true;
  }
}
