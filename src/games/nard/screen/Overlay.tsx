import type { Seat } from '../../../core/game.ts';
import { translate } from '../../../kit/geometry.ts';
import type { Drag } from '../../../kit/input/useDrag.ts';
import type { BoardProps } from '../../../kit/screen.ts';
import type { View } from '../rules/index.ts';
import { ManFace } from './art/Pieces.tsx';
import { Cube } from './Cube.tsx';
import { Dice, UnthrownDice } from './Dice.tsx';
import { shownCube } from './labels.ts';
import type { Layout } from './layout.ts';
import { Arrivals, MoveMarks, Suggestion } from './Marks.tsx';
import { pointAt } from './Places.tsx';
import type { Scene } from './useScene.ts';

interface Props extends Pick<BoardProps<View>, 'view' | 'seat' | 'suggestion'> {
  readonly viewer: Seat;
  readonly layout: Layout;
  readonly scene: Scene;
  readonly drag: Drag | null;
  /** The point under the mouse. */
  readonly hovered: number | null;
}

/** What lies over the men: marks, dice, the cube, and a man being dragged. */
export function Overlay({ view, seat, suggestion, viewer, layout, scene, drag, hovered }: Props) {
  const { frame, throws, routes, last, beforeThrow } = scene;
  const { stage } = scene.staging;
  const cube = shownCube(view);
  return (
    <>
      {last?.type === 'move' && <Arrivals layout={layout} view={view} last={last} />}
      {stage && (
        <MoveMarks
          layout={layout}
          seat={seat}
          stage={stage}
          routes={routes}
          source={stage.held ?? hovered}
          suggesting={suggestion !== undefined}
          over={pointAt(drag?.over ?? null)}
        />
      )}
      {throws.map((thrown) => (
        <Dice key={`${thrown.step} ${thrown.seat}`} layout={layout} thrown={thrown} />
      ))}
      {(beforeThrow?.answers.throw || suggestion === 'throw') && (
        <UnthrownDice layout={layout} seat={view.mover ?? viewer} suggested={suggestion === 'throw'} />
      )}
      {cube && (
        <Cube
          layout={layout}
          view={view}
          cube={cube}
          offered={view.cubeDecision === 'take' && !frame}
          ringed={beforeThrow?.asks === 'double' || beforeThrow?.asks === 'confirm'}
          suggestion={suggestion}
        />
      )}
      {suggestion && !frame && (
        <Suggestion layout={layout} view={view} action={suggestion} staged={stage?.turn} />
      )}
      {drag && <ManFace seat={seat} transform={`${translate(drag)} scale(1.15)`} />}
    </>
  );
}
