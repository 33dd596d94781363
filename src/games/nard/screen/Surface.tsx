import type { Seat } from '../../../core/game.ts';
import { Deferred, useDeferred } from '../../../kit/Deferred.tsx';
import { OTHER_MOVE_MS, OWN_MOVE_MS } from '../../../kit/motion.ts';
import type { BoardProps } from '../../../kit/screen.ts';
import type { View } from '../rules/index.ts';
import { PieceDefinitions } from './art/Pieces.tsx';
import { cubeLabel, diceLabel, placeLabel, shownCube } from './labels.ts';
import { cubeSpot, type Layout, TABLE, viewBox } from './layout.ts';
import { Departures } from './Marks.tsx';
import { Men } from './Men.tsx';
import { t } from './messages.ts';
import { Overlay } from './Overlay.tsx';
import { Places } from './Places.tsx';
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
  const { frame, men, last, staging, beforeThrow } = scene;
  const { stage } = staging;
  const { drag, hovered, release, boardProps } = useGestures(view, staging, beforeThrow, scene.skip);
  const viewer = seat || layout.side;
  const held = stage?.held ?? null;
  const cubeRule = view.crawford ? t('crawford') : view.rules.jacoby && !view.cube?.owner && t('jacoby');
  const keys = shownCube(view) ? `${t('keys')} ${t('cubeKeys')}` : t('keys');
  const box = viewBox(layout);
  const latest = <NamedPlaces {...{ view, name, viewer, layout, scene }} />;
  // Wording every place is much of a tap's work, and nobody sees it.
  const places = useDeferred(latest, layout);
  // A move is answered by its man. Picking one up or swapping the dice shows only here, so it does not wait.
  const overlay = useDeferred(
    <Overlay {...{ view, seat, suggestion, viewer, layout, scene, drag, hovered }} />,
    layout,
    held,
    drag,
    stage?.swapped ?? false,
  );
  // The men are a picture of their own, so that dice and marks come and go without their being painted again.
  return (
    <>
      <svg className="nard-picture" viewBox={box} aria-hidden="true">
        {DEFINITIONS}
        <PointNumbers layout={layout} viewer={viewer} />
        {cubeRule && <Plaque layout={layout} along={layout.halves[0] + TABLE / 2} near text={cubeRule} />}
        <Deferred flushOn={layout}>
          {last?.type === 'move' && <Departures layout={layout} view={view} last={last} />}
        </Deferred>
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
        {overlay}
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

function NamedPlaces({ view, name, viewer, layout, scene }: Omit<Props, 'seat'> & { readonly viewer: Seat }) {
  const { men, throws, routes, beforeThrow } = scene;
  const { stage } = scene.staging;
  const cube = cubeLabel(view, name);
  return (
    <Places
      layout={layout}
      viewer={viewer}
      labelOf={(point) => placeLabel({ rules: view.rules, men }, viewer, point, routes, stage?.held ?? null)}
      diceLabel={diceLabel(throws.at(-1), stage, beforeThrow?.answers.throw !== undefined)}
      cube={cube ? { ...cubeSpot(layout, view.cube?.owner ?? null), label: cube } : null}
    />
  );
}
