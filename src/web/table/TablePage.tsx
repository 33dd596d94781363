import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { tidyAction } from '../../core/position.ts';
import { Button } from '../../kit/Button.tsx';
import { Later } from '../../kit/Later.tsx';
import { useScreen } from '../shell/useScreen.ts';
import { useTitle } from '../shell/useTitle.ts';
import { ActionBox } from './ActionBox.tsx';
import { Announcer } from './Announcer.tsx';
import { type Back, BoardFrame, Notice } from './BoardFrame.tsx';
import { DescribeButton } from './Describe.tsx';
import { Log } from './Log.tsx';
import { PlayerList } from './PlayerList.tsx';
import { eventsUpTo } from './SeenLog.ts';
import type { Sitting } from './sitting.ts';

/** These have buttons of their own, or are not a player's to write. */
const NOT_TYPED = ['agree', 'timeout', 'forfeit', 'join'];

interface Props {
  readonly sitting: Sitting;
  readonly back?: Back;
  readonly tools?: ReactNode;
  readonly notices?: ReactNode;
  readonly actions?: ReactNode;
  /** More for the panel, under the log. */
  readonly extra?: ReactNode;
  /** Lies over the board, which cannot be used meanwhile. */
  readonly cover?: ReactNode;
  readonly suggestion?: string;
  readonly news?: boolean;
  readonly onDrawer?: () => void;
}

/** The page of a game under way, wherever its table is. */
export function TablePage({ sitting, tools, notices, actions, extra, cover, suggestion, ...frame }: Props) {
  const { entry, seat, step, name, open } = sitting;
  const screen = useScreen(entry.game.id);
  const active = sitting.awaited.includes(seat);
  useTitle(active && sitting.own === seat ? `Your turn · ${entry.words.title}` : entry.words.title);

  const [problem, setProblem] = useState<{ step: number; text: string } | null>(null);
  const [earlier, setEarlier] = useState<{ seat: number; step: number; view: unknown } | null>(null);
  // An earlier view must not outlast its seat's time at the screen.
  const past = earlier && earlier.seat === seat && earlier.step < step ? earlier : null;
  if (earlier && !past) setEarlier(null);

  const current = useRef(sitting);
  useLayoutEffect(() => {
    current.current = sitting;
  });
  const play = useCallback(async (action: string) => {
    const text = await current.current.play(action);
    setProblem(text === null ? null : { step: current.current.step, text });
  }, []);
  const lookBack = useCallback(async (to: number) => {
    const { seat, step, viewAt } = current.current;
    try {
      setEarlier({ seat, step: to, view: await viewAt(to) });
    } catch (error) {
      setProblem({ step, text: messageOf(error) });
    }
  }, []);

  async function playTyped(line: string): Promise<string | null> {
    if (NOT_TYPED.includes(tidyAction(line)))
      return 'That is not typed here. To end the game, use Resign or Offer a tie.';
    setEarlier(null);
    return seat === 0 ? 'Only a seated player can act.' : sitting.play(line);
  }

  const shown = past
    ? { view: past.view, step: past.step, events: eventsUpTo(sitting.events, past.step), active: false }
    : { view: sitting.view, step, events: sitting.events, active, undo: sitting.undo, suggestion };

  // All but the board can follow a picture behind, except at the end or when someone else takes the screen.
  const reader = `${sitting.covered ? 'everyone' : seat} ${sitting.result !== null}`;

  return (
    <BoardFrame
      {...frame}
      entry={entry}
      tools={<Later unless={reader}>{tools}</Later>}
      summary={
        <Later unless={reader}>
          <PlayerList sitting={sitting} />
        </Later>
      }
      notices={
        <>
          {notices}
          {problem?.step === step && (
            <Notice tone="bad" onDismiss={() => setProblem(null)}>
              {problem.text}
            </Notice>
          )}
          {past && (
            <Notice
              actions={
                <Button tone="primary" onClick={() => setEarlier(null)}>
                  Back to the game
                </Button>
              }
            >
              This is an earlier position.
            </Notice>
          )}
        </>
      }
      panel={
        <Later unless={reader}>
          <Log
            events={open.events}
            words={entry.words}
            name={name}
            selected={past?.step ?? null}
            onSelect={lookBack}
          />
          {extra}
          {!sitting.result && seat !== 0 && <ActionBox onAction={playTyped} />}
          <div className="panel-actions">
            {actions}
            <DescribeButton entry={entry} name={name} {...open} />
          </div>
        </Later>
      }
    >
      <div className="frame-board-inner" data-step={step} inert={Boolean(cover)}>
        <screen.Board {...shown} seat={seat} name={name} covered={sitting.covered} play={play} />
      </div>
      {cover}
      <Later unless={reader}>
        <Announcer events={open.events} step={step} words={entry.words} name={name} />
      </Later>
    </BoardFrame>
  );
}
