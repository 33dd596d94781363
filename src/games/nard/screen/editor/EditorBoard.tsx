import { type KeyboardEvent, useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { translate } from '../../../../kit/geometry.ts';
import { placeAt } from '../../../../kit/input/places.ts';
import { shortcutOf } from '../../../../kit/input/shortcut.ts';
import { useBoardInput } from '../../../../kit/input/useBoardInput.ts';
import { DockedPrompt, type Notice } from '../../../../kit/Prompt.tsx';
import type { OptionsProps } from '../../../../kit/screen.ts';
import { useSize } from '../../../../kit/useSize.ts';
import { OFF, otherSeat, type TablesGame, writePosition } from '../../rules/index.ts';
import { seatName } from '../../words/summary.ts';
import { Case } from '../art/Case.tsx';
import type { Finish } from '../art/finish.ts';
import { ManFace, PieceDefinitions } from '../art/Pieces.tsx';
import { Cube } from '../Cube.tsx';
import { Dice, UnthrownDice } from '../Dice.tsx';
import { placeLabel } from '../labels.ts';
import { planBoard, viewBox } from '../layout.ts';
import { Men } from '../Men.tsx';
import { PipCounts } from '../PipCounts.tsx';
import { Places, pointAt } from '../Places.tsx';
import { PointNumbers } from '../PointNumbers.tsx';
import { across, addMan, type Changed, holderOf, moveMen, setCount, takeOff } from './men.ts';
import { t } from './messages.ts';
import { SEATS, shownBy } from './settings.ts';

interface Props extends OptionsProps {
  readonly game: TablesGame;
  readonly finish: Finish;
  readonly undo?: () => void;
}

/** The points are numbered for the side whose men are being placed. */
export function EditorBoard({ game, finish, headers: settings, onChange, undo }: Props) {
  const board = useMemo(() => shownBy(game, settings), [game, settings]);
  const { rules, men, mover, dice, cube } = board;
  const [seat, setSeat] = useState<Seat>(1);
  const [removing, setRemoving] = useState(false);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [room, size] = useSize();
  const { ways, hitting } = rules;
  const layout = useMemo(() => planBoard({ ways, hitting }, 1, size), [ways, hitting, size]);

  function change(changed: Changed) {
    setNotice(changed.ok ? null : { text: t(changed.refusal.code, changed.refusal) });
    if (changed.ok) onChange({ Position: writePosition(changed.value) });
  }
  function choose(side: Seat, removes = false) {
    setSeat(side);
    setRemoving(removes);
    setNotice(null);
  }
  const holderAt = (place: string) => {
    const point = pointAt(place);
    return point === null ? undefined : holderOf(board, seat, point);
  };

  const { drag, boardProps } = useBoardInput({
    onPick(place) {
      const point = pointAt(place);
      if (point === null) onChange({ Turn: String(otherSeat(mover)) });
      else if (point !== OFF) change((removing ? takeOff : addMan)(board, seat, point));
    },
    onCancel: () => setNotice(null),
    onDragStart: (place) => holderAt(place) !== undefined,
    onDrop(place, onto) {
      const [held, to] = [holderAt(place), pointAt(onto)];
      if (held && to !== null)
        change(moveMen(board, held.seat, held.point, held.seat === seat ? to : across(board, to)));
    },
  });

  function onKeyDown(event: KeyboardEvent) {
    const key = shortcutOf(event);
    const point = pointAt(placeAt(event.target));
    if (event.altKey || event.ctrlKey || event.metaKey || point === null) return boardProps.onKeyDown(event);
    if (/^\d$/.test(key)) change(setCount(board, seat, point, Number(key)));
    else if (key === 'Delete' || key === 'Backspace') change(takeOff(board, seat, point));
    else if (key === 's') choose(otherSeat(seat));
    else if (key === 'u') undo?.();
    else return boardProps.onKeyDown(event);
    event.preventDefault();
  }

  const held = drag && holderAt(drag.from);
  const box = viewBox(layout);
  const thrown = { step: 0, seat: mover, dice: dice.map((face) => ({ face, state: 'fresh' as const })) };
  const buttons = [
    ...SEATS.map((side) => ({
      label: seatName(side),
      pressed: side === seat && !removing,
      onPress: () => choose(side),
    })),
    { label: t('remove'), pressed: removing, onPress: () => choose(seat, !removing) },
    { label: t('undo'), icon: 'undo' as const, iconOnly: true, disabled: !undo, onPress: () => undo?.() },
  ];
  return (
    <div className="nard nard-editor">
      <div className="nard-header">
        <PipCounts name={seatName} mover={mover} men={men} />
      </div>
      <div className="nard-room" dir="ltr" ref={room}>
        <Case layout={layout} finish={finish} />
        <svg className="nard-picture" viewBox={box} aria-hidden="true">
          <PieceDefinitions />
          <PointNumbers layout={layout} viewer={seat} />
          <Men
            layout={layout}
            men={men}
            flightMs={0}
            liftedSeat={held?.seat ?? seat}
            lifted={held?.point ?? null}
            release={null}
          />
          {dice.length > 0 ? (
            <Dice layout={layout} thrown={thrown} />
          ) : (
            <UnthrownDice layout={layout} seat={mover} suggested={false} />
          )}
          {cube && <Cube layout={layout} view={board} cube={cube} offered={board.doubled} ringed={false} />}
          {held && <ManFace seat={held.seat} transform={`${translate(drag)} scale(1.15)`} />}
        </svg>
        <svg
          className="nard-board"
          viewBox={box}
          aria-label={t('board')}
          aria-description={t('keys')}
          {...boardProps}
          onKeyDown={onKeyDown}
        >
          <Places
            layout={layout}
            viewer={seat}
            thrower={mover}
            labelOf={(point) => placeLabel(board, seat, point, [], null)}
            diceLabel={t('passDice', { seat: mover })}
            cube={null}
          />
        </svg>
      </div>
      <DockedPrompt active notice={notice} buttons={buttons}>
        {removing ? t('removing') : t('placing', { seat, left: men[seat - 1][OFF] })}
      </DockedPrompt>
    </div>
  );
}
