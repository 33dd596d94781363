import { useMemo, useState } from 'react';
import { OTHER_MOVE_MS, OWN_MOVE_MS } from '../../../kit/motion.ts';
import { Prompt } from '../../../kit/Prompt.tsx';
import type { BoardProps } from '../../../kit/screen.ts';
import { type Size, useSize } from '../../../kit/useSize.ts';
import { type Event, menBySeat, otherSeat, type Rules, type View } from '../rules/index.ts';
import { Case } from './art/Case.tsx';
import { LAPIS, WALNUT } from './art/finish.ts';
import { PieceDefinitions } from './art/Pieces.tsx';
import { Dice } from './Dice.tsx';
import { placeLabel } from './labels.ts';
import { type Layout, planBoard, translate, viewBox } from './layout.ts';
import { diceLabel, lyingDice } from './lying.ts';
import { LastMove, MoveMarks, Suggestion } from './Marks.tsx';
import { Men } from './Men.tsx';
import { Places, pointAt } from './Places.tsx';
import { Rails } from './Rails.tsx';
import { lastTurn } from './replay.ts';
import { Tally } from './Tally.tsx';
import { stageButtons, stageText, waitingText } from './turn/prompt.ts';
import { allRoutes } from './turn/routes.ts';
import { useGestures } from './turn/useGestures.ts';
import { useForcedPlay, useStage } from './turn/useStage.ts';
import { useReplay } from './useReplay.ts';
import './board.css';
import './pieces.css';

const NARROW_PX = 480;
const DEFINITIONS = <PieceDefinitions />;

function useLayout({ ways, hitting }: Rules, side: number, size: Size): Layout {
  // Each view brings its own copy of the rules, which must not redraw the case.
  return useMemo(() => planBoard({ ways, hitting }, side, size), [ways, hitting, side, size]);
}

export function Board(props: BoardProps<View, Event>) {
  const { view, seat, step, events, name, active, suggestion } = props;
  // Two people at one screen share a board that stays put, while its numbers follow whoever is looking.
  const [side, setSide] = useState(seat || 1);
  const viewer = seat || side;
  const [room, size] = useSize();
  const layout = useLayout(view.rules, side, size);

  const kept = useStage(props);
  const { frame, skip } = useReplay(props, kept.madeHere);
  const stage = active && !frame ? kept.stage : null;
  const staging = { ...kept, stage };
  const { drag, hovered, release, boardProps } = useGestures(staging, seat, skip);
  useForcedPlay(stage, props.play);

  // A play that has been sent stays on the board while it waits for its answer.
  const staged = kept.stage?.turn;
  const stagedMen = useMemo(() => staged && menBySeat(staged, seat), [staged, seat]);
  const men = frame?.men ?? stagedMen ?? view.men;
  const routes = useMemo(
    () => (staged && active && !frame ? allRoutes(staged) : []),
    [staged, active, frame],
  );
  const throws = frame?.throws ?? lyingDice(view, step, events, staged?.steps.length ? kept.stage : stage);
  const last = lastTurn(events);
  const untouched = !frame && !staged?.steps.length;
  const held = stage?.held ?? null;

  return (
    <div className="nard" data-step={step}>
      <Tally {...props} men={men} onTurnBoard={() => setSide(otherSeat(side))} />
      <div className="nard-room" ref={room}>
        <Case layout={layout} finish={view.rules.head ? LAPIS : WALNUT} />
        <svg className="nard-board" viewBox={viewBox(layout)} aria-label="Board" {...boardProps}>
          {DEFINITIONS}
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in the picture takes the focus */}
          <g className="nard-picture" aria-hidden="true">
            <Rails layout={layout} viewer={viewer} />
            {throws.map((thrown) => (
              <Dice key={thrown.id} layout={layout} thrown={thrown} />
            ))}
            <Men
              layout={layout}
              men={men}
              flightMs={frame ? OTHER_MOVE_MS : OWN_MOVE_MS}
              liftedSeat={seat}
              lifted={drag && held}
              release={release}
            />
            {untouched && last?.type === 'move' && (
              <LastMove layout={layout} view={view} seat={last.seat} steps={last.steps} />
            )}
            {stage && (
              <MoveMarks
                layout={layout}
                seat={seat}
                stage={stage}
                routes={routes}
                source={held ?? hovered}
                over={pointAt(drag?.over ?? null)}
              />
            )}
            {suggestion && !frame && <Suggestion layout={layout} view={view} action={suggestion} />}
            {drag && <use href={`#nard-man-${seat}`} transform={`${translate(drag)} scale(1.15)`} />}
          </g>
          <Places
            layout={layout}
            viewer={viewer}
            labelOf={(point) => placeLabel({ rules: view.rules, men }, viewer, point, routes, held)}
            diceLabel={diceLabel(throws, stage)}
          />
        </svg>
      </div>
      <div className="nard-prompt">
        <Prompt
          active={stage !== null}
          notice={stage?.notice}
          buttons={stageButtons(staging, Math.min(size.width, size.height) < NARROW_PX, props.undo)}
        >
          {frame?.caption ?? (stage ? stageText(stage, view, last, name) : waitingText(view, last, name))}
        </Prompt>
      </div>
    </div>
  );
}
