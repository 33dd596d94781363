import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { concededSize, tidyAction } from '../../core/position.ts';
import { Button } from '../../kit/Button.tsx';
import { Deferred } from '../../kit/Deferred.tsx';
import { PromptOverride } from '../../kit/Prompt.tsx';
import { useTitle } from '../browser/useTitle.ts';
import { useScreen } from '../page/useScreen.ts';
import { Announcer } from './Announcer.tsx';
import { BoardFrame, type FrameProps, Notice } from './BoardFrame.tsx';
import { DescribeButton } from './Describe.tsx';
import { eventsUpTo } from './events.ts';
import { ActionBox } from './LineForm.tsx';
import { Log } from './Log.tsx';
import { t } from './messages.ts';
import { PlayerList } from './PlayerList.tsx';
import { ResignDialog, ResignOfferNotice } from './Resigning.tsx';
import { isCalledOff } from './ResultNotice.tsx';
import { audienceOf, seatsHere, seatsOut, type Table } from './table.ts';

/** These have buttons of their own, or are not a player's to write. */
const NOT_TYPED = ['agree', 'timeout', 'forfeit', 'join'];

interface Props extends Pick<FrameProps, 'back' | 'tools' | 'notices' | 'news' | 'onDrawer'> {
  readonly table: Table;
  readonly actions?: ReactNode;
  /** More for the panel, under the log. */
  readonly extra?: ReactNode;
  /** Lies over the board, which cannot be used meanwhile. */
  readonly cover?: ReactNode;
  readonly suggestion?: string;
}

/** The page of a game under way, wherever its table is. */
export function TablePage({ table, notices, actions, extra, cover, suggestion, ...frame }: Props) {
  const { id, entry, seat, step, name, view, events, shared, result, pending, undo, throwDice } = table;
  const { Board } = useScreen(entry.game.id);
  const { problem, past, dismiss, returnToGame, play, playAs, lookBack } = useRequests(table);
  const audience = audienceOf(table);
  const awaited = table.awaited.includes(seat);
  const game = entry.words.title;
  useTitle(awaited && table.own === seat ? t('yourTurnTitle', { game }) : game);

  const [staged, onStaged] = useState(false);
  const [resigning, setResigning] = useState(false);
  const resigners = resigning ? resignersAt(table) : [];
  if (resigning && resigners.length === 0) setResigning(false);

  async function playTyped(line: string): Promise<string | null> {
    const action = tidyAction(line);
    if (NOT_TYPED.includes(action)) return t('notTyped');
    returnToGame();
    if (action !== 'resign' && concededSize(action) === null) return table.play(line);
    setResigning(true);
    return resignersAt(table).length > 0 ? null : t('nothingToResign');
  }

  // All but the board can follow a picture behind, except at the end or when a secret has to go.
  const deferred = (part: ReactNode) => <Deferred flushOn={`${audience} ${!result}`}>{part}</Deferred>;
  const backToGame = (
    <Button tone="primary" onClick={returnToGame}>
      {t('backToGame')}
    </Button>
  );
  const allNotices = (
    <>
      {problem && (
        <Notice tone="bad" onDismiss={dismiss}>
          {problem}
        </Notice>
      )}
      {past && <Notice actions={backToGame}>{t('earlierPosition')}</Notice>}
      <ResignOfferNotice table={table} onAction={playAs} />
      {notices}
    </>
  );
  const panel = (
    <>
      <Log {...table} selected={past?.step ?? null} onSelect={lookBack} />
      {extra}
      <Controls table={table} onType={playTyped} onResign={() => setResigning(true)}>
        {actions}
      </Controls>
    </>
  );

  const active = awaited && !pending && !throwDice;
  const always = { id, seat, name, play, shared: Boolean(shared), peek: shared?.peek };
  const position = past
    ? { view: past.view, step: past.step, events: eventsUpTo(events, past.step), active: false }
    : { view, step, events, active, throwDice, hidden: shared?.hidden, undo, suggestion, onStaged };
  const override = isCalledOff(result) ? t('calledOff') : pending ? t('waitingToSend') : null;
  const stopResigning = () => setResigning(false);
  return (
    <BoardFrame
      {...frame}
      entry={entry}
      summary={deferred(<PlayerList table={table} />)}
      notices={allNotices}
      panel={deferred(panel)}
    >
      <div className="frame-board-inner" data-step={step} inert={Boolean(cover)}>
        <PromptOverride value={past ? null : override}>
          <Board {...always} {...position} covered={shared?.covered ?? false} />
        </PromptOverride>
      </div>
      {cover}
      {resigning && (
        <ResignDialog
          table={table}
          seats={resigners}
          staged={staged}
          onAction={playAs}
          onClose={stopResigning}
        />
      )}
      {deferred(<Announcer {...table} />)}
    </BoardFrame>
  );
}

/** The seats at this screen that could resign. */
function resignersAt(table: Table): Seat[] {
  const out = seatsOut(table);
  return table.playAs && !table.result ? seatsHere(table).filter((own) => !out.includes(own)) : [];
}

interface ControlsProps {
  readonly table: Table;
  readonly onType: (line: string) => Promise<string | null>;
  readonly onResign: () => void;
  readonly children: ReactNode;
}

/** The box for typed actions, and the buttons under it. */
function Controls({ table, onType, onResign, children }: ControlsProps) {
  const { seat, step, result } = table;
  return (
    <>
      {!result && seat !== 0 && !seatsOut(table).includes(seat) && (
        <ActionBox onSubmit={onType} writer={audienceOf(table)} step={step} />
      )}
      <div className="panel-actions">
        {resignersAt(table).length > 0 && (
          <Button icon="flag" onClick={onResign}>
            {t('resign')}
          </Button>
        )}
        {children}
        <DescribeButton {...table} />
      </div>
    </>
  );
}

/** What the page asks of a table, and the answers. They can hold secrets, so they lapse with their audience. */
function useRequests(table: Table) {
  const audience = audienceOf(table);
  const [refused, setRefused] = useState<{ audience: string; step: number; text: string } | null>(null);
  const [earlier, setEarlier] = useState<{ audience: string; step: number; view: unknown } | null>(null);
  const past = earlier?.audience === audience && earlier.step < table.step ? earlier : null;
  if (earlier && !past) setEarlier(null);

  // The requests are made once, so that the board and the log need not redraw for them.
  const latest = useRef(table);
  useLayoutEffect(() => {
    latest.current = table;
  });
  const [requests] = useState(() => {
    async function report(answer?: Promise<unknown>) {
      const audience = audienceOf(latest.current);
      const text = await answer?.catch(messageOf);
      setRefused(typeof text === 'string' ? { audience, step: latest.current.step, text } : null);
    }
    return {
      play: (action: string) => report(latest.current.play(action)),
      playAs: (seat: Seat, action: string) => report(latest.current.playAs?.(seat, action)),
      lookBack(step: number) {
        const audience = audienceOf(latest.current);
        report(latest.current.viewAt(step).then((view) => setEarlier({ audience, step, view })));
      },
      dismiss: () => setRefused(null),
      returnToGame: () => setEarlier(null),
    };
  });
  const problem = refused?.audience === audience && refused.step === table.step ? refused.text : null;
  return { ...requests, problem, past };
}
