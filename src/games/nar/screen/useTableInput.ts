import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { guardLastTap } from '../../../kit/input/doubleTaps.ts';
import { useBoardInput } from '../../../kit/input/useBoardInput.ts';
import { pauseMs } from '../../../kit/motion.ts';
import type { BoardProps } from '../../../kit/screen.ts';
import { useFresh } from '../../../kit/useFresh.ts';
import { type Action, type Event, nar, type View } from '../rules/index.ts';
import { boardStateOf } from './boardState.ts';
import { attempt, cardId, type Intent, intentOf, stackId } from './intent.ts';
import { t } from './messages.ts';

const BETWEEN_QUEUED_MS = 500;

export type TableInput = ReturnType<typeof useTableInput>;

/** Turns taps, drags and keys into selections, explanations and actions. */
export function useTableInput(props: BoardProps<View, Event>) {
  const { view, name, active, suggestion, step, seat } = props;
  // What the player has begun, which does not outlive the step. Its action is a losing one, not yet confirmed.
  const [pending, setPending] = useFresh<Intent>(`${step} ${seat}`, {});
  const { selected } = pending;
  const [dialog, setDialog] = useState<Intent['dialog']>();
  const playAll = useQueue(props);
  const state = useMemo(
    () => boardStateOf({ view, name, active, suggestion }),
    [view, name, active, suggestion],
  );
  const board = { ...state, held: state.forced ?? selected ?? null };
  const { choice, held, legal } = board;

  function commit(action: Action) {
    guardLastTap();
    setPending({});
    props.play(nar.format(action));
  }

  function follow(intent: Intent): Intent {
    const { action, notice } = intent;
    const { loses, forcesLoss } = (action && board.consequences(action)) ?? {};
    if (loses || forcesLoss)
      setPending({ selected, action, notice: { text: t(loses ? 'losesAtOnce' : 'forcesLoss') } });
    else if (action) commit(action);
    else if (intent.dialog) setDialog(intent.dialog);
    else setPending(notice && selected && board.canMove(selected) ? { selected, notice } : intent);
    return intent;
  }

  const input = useBoardInput<HTMLDivElement>({
    onPick(id, by) {
      const card = follow(intentOf(board, id)).selected;
      const drop = legal.find((action) => action.type === 'play' && action.card === card);
      if (by === 'keyboard' && drop?.type === 'play') input.focusPlace(stackId(board.fieldOwner, drop.place));
    },
    onCancel: () => setPending({}),
    onDragStart(id) {
      if (id === 'refuse') return choice?.kind === 'play' && choice.from === 'refuse';
      if (held && id === cardId(held)) return true;
      return id.startsWith('card') && follow(intentOf(board, id)).selected !== undefined;
    },
    onDrop(_from, to) {
      follow(to?.startsWith(choice?.kind === 'discard' ? 'refuse' : 'stack') ? intentOf(board, to) : {});
    },
  });

  const tryAction = (action: Action) => follow(attempt(board, action));
  const closeDialog = () => setDialog(undefined);
  return { board, pending, input, playAll, commit, tryAction, dialog, closeDialog };
}

/** Sends several actions, each when the one before has landed. Anything else that happens drops the rest. */
function useQueue({ step, active, play }: BoardProps<View, Event>) {
  const [queue, setQueue] = useState<{ actions: readonly Action[]; due: number } | null>(null);
  function playAll([action, ...rest]: readonly Action[]) {
    setQueue(rest.length > 0 ? { actions: rest, due: step + 1 } : null);
    play(nar.format(action));
  }
  const goOn = useEffectEvent((actions: readonly Action[]) => (active ? playAll(actions) : setQueue(null)));

  useEffect(() => {
    if (queue?.due !== step) return;
    const timer = setTimeout(() => goOn(queue.actions), pauseMs(BETWEEN_QUEUED_MS));
    return () => {
      clearTimeout(timer);
      setQueue((current) => (current === queue ? null : current));
    };
  }, [queue, step]);
  return playAll;
}
