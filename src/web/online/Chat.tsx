import { Fragment, useEffect, useRef } from 'react';
import { messageOf } from '../../core/errors.ts';
import { Button } from '../../kit/Button.tsx';
import { DialogButton } from '../../kit/DialogButton.tsx';
import { rich } from '../../kit/rich.ts';
import type { Me } from '../../protocol/club.ts';
import { LIMITS } from '../../protocol/constants.ts';
import type { ChatLine, SeatState, TableState } from '../../protocol/tables.ts';
import { setMuted, useKey, useMe } from '../api/account.ts';
import { LineForm } from '../table/LineForm.tsx';
import { t } from './messages/table.ts';
import { ReportDialog } from './ReportDialog.tsx';
import type { OnlineTable } from './useOnlineTable.tsx';

function hasMuted(me: Me | null, other: SeatState | undefined): boolean {
  return other?.kind === 'person' && Boolean(me?.muted.some(({ player }) => player === other.player));
}

/** The lines that are neither erased nor muted. A player sees none until it is known whom they have muted. */
export function useVisibleChat({ chat, players }: TableState): readonly ChatLine[] {
  const [key, me] = [useKey(), useMe()];
  return key && !me ? [] : chat.filter(({ seat, text }) => text !== '' && !hasMuted(me, players[seat - 1]));
}

export function Chat({ remote, state, table: { name }, attempt }: OnlineTable) {
  const me = useMe();
  const lines = useVisibleChat(state);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lines.length > 0) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines.length]);
  const speakers = state.players
    .filter((player) => player.kind === 'person')
    .filter(({ seat }) => seat !== state.seat && state.chat.some((line) => line.seat === seat && line.text));
  const say = (text: string) => remote.fetch('chat', { body: { text } }).then(() => null, messageOf);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div ref={box} className="chat card" role="log" aria-label={t('chat')} tabIndex={0} hidden={!lines[0]}>
        {lines.map(({ number, seat, text }) => (
          <p key={number}>
            <bdi className="chat-name">{name(seat)}</bdi> <bdi translate="no">{text}</bdi>
          </p>
        ))}
      </div>
      {state.seat !== 0 && (
        <LineForm
          label={t('say')}
          submitLabel={t('send')}
          maxLength={LIMITS.chatLine}
          keptAs={`chat ${state.id} ${state.seat}`}
          onSubmit={say}
        />
      )}
      {speakers.length > 0 && (
        <div className="button-row mutes">
          {speakers.map((speaker) => {
            const muted = hasMuted(me, speaker);
            const toggle = () => attempt(() => setMuted(speaker.player, !muted), speaker.player);
            const said = state.chat.filter(({ seat, text }) => seat === speaker.seat && text);
            const named = { name: <bdi>{name(speaker.seat)}</bdi> };
            return (
              <Fragment key={speaker.seat}>
                <Button tone="quiet" onClick={toggle}>
                  {rich(t, muted ? 'unmute' : 'mute', named)}
                </Button>
                <DialogButton
                  tone="quiet"
                  dialog={(close) => (
                    <ReportDialog about={speaker} table={state.id} lines={said} onClose={close} />
                  )}
                >
                  {rich(t, 'reportPlayer', named)}
                </DialogButton>
              </Fragment>
            );
          })}
        </div>
      )}
    </>
  );
}
