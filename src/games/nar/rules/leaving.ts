import type { Departure, Seat } from '../../../core/game.ts';
import { changePlayer, type Draft, finishGame, toDeck, toRefuse } from './draft.ts';
import { afterLeaving, afterShufflingIn } from './memory.ts';
import { EMPTY_FIELD } from './stack.ts';
import { playerAt, seatsIn, setAsideCards, type Task } from './state.ts';
import { passTurn } from './turns.ts';

export function leave(draft: Draft, seat: Seat, cause: Departure | 'no-tokens'): void {
  const ownTurn = draft.turn.seat === seat;
  draft.events.push({ type: 'left', seat, cause });
  returnCards(draft, seat, ownTurn);
  changePlayer(draft, seat, { status: 'out', tokens: 0, hand: [], field: EMPTY_FIELD });
  abandon(draft, (task) => ownTurn || (task.kind === 'firing' && task.target === seat));

  const remaining = seatsIn(draft);
  if (remaining.length === 1) finishGame(draft, { winner: remaining[0], reason: 'last' });
  else if (ownTurn) passTurn(draft);
}

function returnCards(draft: Draft, seat: Seat, ownTurn: boolean): void {
  const { hand, field } = playerAt(draft, seat);
  const shown = [...field.flatMap(({ cards }) => cards), ...(ownTurn ? setAsideCards(draft) : [])];
  toDeck(draft, [...hand, ...shown]);
  draft.memory = afterShufflingIn(afterLeaving(draft.memory, seat), shown);
}

function abandon(draft: Draft, ends: (task: Task) => boolean): void {
  for (const task of draft.tasks.filter(ends)) {
    if (task.kind !== 'firing' || !task.turnedUp) continue;
    toRefuse(draft, [task.turnedUp]);
    draft.events.push({ type: 'dropped', card: task.turnedUp, cause: 'firing-ended' });
  }
  draft.tasks = draft.tasks.filter((task) => !ends(task));
}
