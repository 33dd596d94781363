import { Fragment, useMemo } from 'react';
import { useDeferred } from '../../../kit/Deferred.tsx';
import type { BoardProps } from '../../../kit/screen.ts';
import { useSize } from '../../../kit/useSize.ts';
import type { Event, View } from '../rules/index.ts';
import { PLACES } from '../rules/stack.ts';
import { seatsAfter } from '../rules/state.ts';
import type { PartProps } from './boardState.ts';
import { spritesOf } from './layout/sprites.ts';
import { tableLayout } from './layout/table.ts';
import { t } from './messages.ts';
import { CardLayer } from './motion/CardLayer.tsx';
import { cardMarks } from './motion/cardMarks.ts';
import { placeBox } from './motion/flights.ts';
import { Arrow, Popups } from './motion/Popups.tsx';
import { type TimedEvent, useTimeline } from './motion/useTimeline.ts';
import { CardButtons } from './parts/CardButtons.tsx';
import { ReferenceDialog, RefuseDialog } from './parts/dialogs.tsx';
import { Deck, RefusePile, Ring } from './parts/Piles.tsx';
import { SeatPanel } from './parts/SeatPanel.tsx';
import { StackPlace } from './parts/StackPlace.tsx';
import { TablePrompt } from './parts/TablePrompt.tsx';
import { TurnStatus } from './parts/TurnStatus.tsx';
import { useTableInput } from './useTableInput.ts';
import './table.css';
import './parts/places.css';
import './parts/seats.css';
import './motion/motion.css';

/** Below this, in either direction, there is nothing worth drawing. */
const SMALLEST_TABLE = 160;

export function Board(props: BoardProps<View, Event>) {
  const { view, events } = props;
  const [frame, size] = useSize();
  const table = useTableInput(props);
  const timeline = useTimeline(props);
  const { dialog, closeDialog } = table;
  const { drag, boardProps } = table.input;
  const drawable = Math.min(size.width, size.height) >= SMALLEST_TABLE;
  const layout = useMemo(() => drawable && tableLayout(size, view), [drawable, size, view]);
  const part = layout && { ...table.board, layout };

  const latest = {
    parts: part && <Parts {...part} timeline={timeline} dragOver={drag?.over} />,
    marks: cardMarks(table.board, events, timeline),
  };
  const { parts, marks } = useDeferred(latest, props.seat, size.width, size.height);
  const labelling = { 'aria-label': t('table'), 'aria-busy': parts !== latest.parts };

  return (
    <div className="nar-board">
      <div className="nar-frame" ref={frame} dir="ltr">
        {part && (
          <div className="nar-table" data-shape={part.layout.shape} {...labelling} {...boardProps}>
            <div className="nar-felt" />
            {parts}
            <CardLayer {...part} timeline={timeline} marks={marks} drag={drag} />
          </div>
        )}
      </div>
      <TablePrompt {...table} events={events} undo={props.undo} />
      {dialog === 'refuse' && <RefuseDialog refuse={view.refuse} onClose={closeDialog} />}
      {dialog === 'reference' && <ReferenceDialog onClose={closeDialog} />}
    </div>
  );
}

/** Everything on the table but the cards. */
function Parts({
  timeline,
  dragOver,
  ...part
}: PartProps & { timeline: readonly TimedEvent[]; dragOver?: string | null }) {
  const { view, layout } = part;
  return (
    <>
      <Deck {...part} />
      <RefusePile {...part} />
      <Ring {...part} />
      {[...seatsAfter(view, layout.near), layout.near].map((owner) => (
        <Fragment key={owner}>
          <SeatPanel {...part} seat={owner} />
          {PLACES.map((place) => (
            <StackPlace key={place} {...part} owner={owner} place={place} dragOver={dragOver} />
          ))}
        </Fragment>
      ))}
      <CardButtons {...part} />
      <TurnStatus {...part} />
      <Popups timeline={timeline} layout={layout} />
      <SuggestedMove {...part} />
    </>
  );
}

/** An arrow for a suggested play or discard. Other suggestions only mark their place. */
function SuggestedMove({ view, suggestion, fieldOwner, layout }: PartProps) {
  if (suggestion?.type !== 'play' && suggestion?.type !== 'discard') return null;
  const from = spritesOf(view, layout).find(({ card }) => card === suggestion.card);
  const owner = fieldOwner || view.turn.seat;
  const to = suggestion.type === 'play' ? placeBox(layout, { ...suggestion, owner }) : layout.refuse;
  return from && <Arrow from={from.box} to={to} className="nar-suggestion" />;
}
