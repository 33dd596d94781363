import { useState } from 'react';
import { readRecords } from '../../core/record/read.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { POST } from '../api/http.ts';
import { downloadRecord } from '../browser/download.ts';
import { ExportButton } from '../export/ExportButton.tsx';
import { href } from '../route.ts';
import { CheckChance } from './CheckChance.tsx';
import { ConfirmButton } from './ConfirmButton.tsx';
import { Invitation } from './Invitation.tsx';
import { t } from './messages/table.ts';
import { RenameButton } from './NameForm.tsx';
import type { OnlineTable } from './useOnlineTable.tsx';

export function OnlineActions(online: OnlineTable) {
  const { state, table, attempt, send, play, record } = online;
  const { seat, started, freeSeat } = state;
  // A table that was closed while it waited has no game to keep or check.
  const result = started ? state.result : null;
  const { game } = table.entry;
  const [inviting, setInviting] = useState(false);
  const playing = started && !result && seat !== 0 && !state.out.includes(seat);

  return (
    <>
      {playing && (
        <Button
          icon="tie"
          data-closes-drawer
          disabled={!state.mayOfferTie || state.offers.includes(seat)}
          title={t('offerTieAbout')}
          onClick={() => play('agree')}
        >
          {t('offerTie')}
        </Button>
      )}
      <Button icon="link" onClick={() => setInviting(true)}>
        {t('invite')}
      </Button>
      {playing && state.joinable && freeSeat !== null && (
        <ConfirmButton
          icon="people"
          label={t('stopJoiners')}
          question={t('stopJoinersQuestion')}
          cost={t('stopJoinersCost')}
          answers={[{ label: t('stopJoinersYes'), onChoose: () => send('close', POST) }]}
        />
      )}
      {seat !== 0 && <RenameButton>{t('myName')}</RenameButton>}
      {result &&
        state.players.map(
          (other) =>
            other.kind === 'person' &&
            other.seat !== seat && (
              <LinkButton key={other.seat} icon="person" href={href('player', other.player)}>
                {t('aboutPlayer', { name: table.name(other.seat) })}
              </LinkButton>
            ),
        )}
      {(result || (started && !state.rated && !game.secrets)) && (
        <Button
          icon="download"
          onClick={() => attempt(async () => downloadRecord(game.id, await record()), 'download')}
        >
          {t('download')}
        </Button>
      )}
      {result && <ExportButton game={game} records={record} />}
      {result && <CheckChance table={state} record={async () => readRecords(await record())[0]} />}
      {inviting && (
        <Dialog title={t(freeSeat ? 'inviteToJoin' : 'inviteToWatch')} onClose={() => setInviting(false)}>
          <div className="fields">
            <Invitation {...online} />
          </div>
        </Dialog>
      )}
    </>
  );
}
