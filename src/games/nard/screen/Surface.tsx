import { useDeferred } from '../../../kit/Deferred.tsx';
import { translate } from '../../../kit/geometry.ts';
import { OTHER_MOVE_MS, OWN_MOVE_MS } from '../../../kit/motion.ts';
import type { BoardProps } from '../../../kit/screen.ts';
import type { View } from '../rules/index.ts';
import { ManFace, PieceDefinitions } from './art/Pieces.tsx';
import { Cube } from './Cube.tsx';
import { Dice, UnthrownDice } from './Dice.tsx';
import { cubeLabel, diceLabel, placeLabel } from './labels.ts';
import { cubeSpot, type Layout, TABLE, viewBox } from './layout.ts';
import { Arrivals, Departures, MoveMarks, Suggestion } from './Marks.tsx';
import { Men } from './Men.tsx';
import { t } from './messages.ts';
import { Places, pointAt } from './Places.tsx';
import { Plaque, PointNumbers } from './PointNumbers.tsx';
import { useGestures } from './turn/useGestures.ts';
import type { Scene } from './useScene.ts';
import './pieces.css';

const DEFINITIONS = <PieceDefinitions />;

interface Props extends Pick<BoardProps<View>, 'view' | 'seat' | 'name' | 'suggestion'> {
  readonly layout: Layout;
  readonly scene: Scene;
}

/** Everything that lies on the case, and the places that take taps, drags and keys. */
export function Surface({ view, seat, name, suggestion, layout, scene }: Props) {
  const { frame, men, throws, routes, last, staging, beforeThrow } = scene;
  const { stage } = staging;
  const { drag, hovered, release, boardProps } = useGestures(view, staging, beforeThrow, scene.skip);
  const viewer = seat || layout.side;
  const held = stage?.held ?? null;
  const cube = cubeLabel(view, name);
  const mayThrow = beforeThrow?.answers.throw !== undefined;
  const cubeRule = view.crawford ? t('crawford') : view.rules.jacoby && !view.cube?.owner && t('jacoby');
  const keys = cube ? `${t('keys')} ${t('cubeKeys')}` : t('keys');
  const box = viewBox(layout);
  const latest = (
    <Places
      layout={layout}
      viewer={viewer}
      labelOf={(point) => placeLabel({ rules: view.rules, men }, viewer, point, routes, held)}
      diceLabel={diceLabel(throws.at(-1), stage, mayThrow)}
      cube={cube ? { ...cubeSpot(layout, view.cube?.owner ?? null), label: cube } : null}
    />
  );
  // Wording every place is much of a tap's work, and nobody sees it.
  const places = useDeferred(latest, layout);
  // The men are a picture of their own, so that dice and marks come and go without their being painted again.
  return (
    <>
      <svg className="nard-picture" viewBox={box} aria-hidden="true">
        {DEFINITIONS}
        <PointNumbers layout={layout} viewer={viewer} />
        {cubeRule && <Plaque layout={layout} along={layout.halves[0] + TABLE / 2} near text={cubeRule} />}
        {last?.type === 'move' && <Departures layout={layout} view={view} last={last} />}
        <Men
          layout={layout}
          men={men}
          flightMs={frame ? OTHER_MOVE_MS : OWN_MOVE_MS}
          liftedSeat={seat}
          lifted={drag && held}
          release={release}
        />
      </svg>
      <svg className="nard-picture" viewBox={box} aria-hidden="true">
        {last?.type === 'move' && <Arrivals layout={layout} view={view} last={last} />}
        {stage && (
          <MoveMarks
            layout={layout}
            seat={seat}
            stage={stage}
            routes={routes}
            source={held ?? hovered}
            suggesting={suggestion !== undefined}
            over={pointAt(drag?.over ?? null)}
          />
        )}
        {throws.map((thrown) => (
          <Dice key={`${thrown.step} ${thrown.seat}`} layout={layout} thrown={thrown} />
        ))}
        {(mayThrow || suggestion === 'throw') && (
          <UnthrownDice layout={layout} seat={view.mover ?? viewer} suggested={suggestion === 'throw'} />
        )}
        {cube && view.cube && (
          <Cube
            layout={layout}
            view={view}
            cube={view.cube}
            offered={view.cubeDecision === 'take' && !frame}
            ringed={beforeThrow?.asks === 'double' || beforeThrow?.asks === 'confirm'}
            suggestion={suggestion}
          />
        )}
        {suggestion && !frame && (
          <Suggestion layout={layout} view={view} action={suggestion} staged={stage?.turn} />
        )}
        {drag && <ManFace seat={seat} transform={`${translate(drag)} scale(1.15)`} />}
      </svg>
      <svg
        className="nard-board"
        viewBox={box}
        aria-label={t('board')}
        aria-description={keys}
        aria-busy={places !== latest}
        {...boardProps}
      >
        {places}
      </svg>
    </>
  );
}
