import { useState } from 'react';
import type { Seat } from '../../../core/game.ts';
import { Button } from '../../../kit/Button.tsx';
import type { BoardProps } from '../../../kit/screen.ts';
import { type Event, type Men, OFF, pips, type View } from '../rules/index.ts';
import { DiceDialog } from './DiceDialog.tsx';

interface Props extends Pick<BoardProps<View, Event>, 'events' | 'name'> {
  readonly mover: Seat | null;
  /** As they stand on the board, which may be ahead of the view or behind it. */
  readonly men: readonly Men[];
  readonly onTurnBoard: () => void;
}

/** Each side's pip count, and the way to the dice statistics. */
export function Tally({ mover, events, name, men, onTurnBoard }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <div className="nard-tally">
      {[1, 2].map((seat) => (
        <p key={seat} className="nard-player" data-moving={seat === mover}>
          <span className="nard-swatch" data-seat={seat} />
          <span className="nard-name">{name(seat)}</span>
          <span className="nard-pips">
            <b>{pips(men[seat - 1])}</b> pips
            {men[seat - 1][OFF] > 0 && (
              <>
                , <b>{men[seat - 1][OFF]}</b> off
              </>
            )}
          </span>
        </p>
      ))}
      <Button tone="quiet" icon="chart" className="nard-dice-button" onClick={() => setOpen(true)}>
        Dice
      </Button>
      {open && (
        <DiceDialog events={events} name={name} onTurnBoard={onTurnBoard} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
