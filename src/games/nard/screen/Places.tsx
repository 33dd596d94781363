import type { Seat } from '../../../core/game.ts';
import type { Box, Point } from '../../../kit/geometry.ts';
import { placeProps } from '../../../kit/input/places.ts';
import { BAR, OFF, pointName, WAY } from '../rules/index.ts';
import {
  boxAt,
  column,
  diceCentre,
  END,
  inFromRim,
  type Layout,
  MIDDLE,
  PITCH,
  RIM,
  reach,
  TABLE,
  TRAY,
} from './layout.ts';

export const DICE_PLACE = 'dice';
export const CUBE_PLACE = 'cube';

/** The viewer's number for a place; null for the dice, the cube and nowhere. */
export function pointAt(place: string | null): number | null {
  if (place === null || place === DICE_PLACE || place === CUBE_PLACE) return null;
  return { bar: BAR, off: OFF }[place] ?? Number(place);
}

/** A point is a target from the edge of the board to the middle strip. */
function target(layout: Layout, viewer: Seat, point: number): Box {
  const { along, near } = column(layout, viewer, point);
  if (point === BAR) return boxAt(layout, along, layout.depth / 2, PITCH, layout.depth - 2 * RIM);
  const [outer, inner] = [END - RIM, reach(layout)];
  const width = point === OFF ? TRAY + END : PITCH;
  return boxAt(layout, along, inFromRim(layout, near, (outer + inner) / 2), width, inner - outer);
}

interface Props {
  readonly layout: Layout;
  readonly viewer: Seat;
  /** Whose dice can be tapped, where they are not the viewer's. */
  readonly thrower?: Seat;
  readonly labelOf: (point: number) => string;
  readonly diceLabel: string;
  readonly cube: (Point & { readonly label: string }) | null;
}

/** The unseen targets for taps, drops and the keyboard, in the order of the viewer's way. */
export function Places({ layout, viewer, thrower = viewer, labelOf, diceLabel, cube }: Props) {
  const dice = boxAt(layout, diceCentre(layout, thrower), layout.depth / 2, TABLE, MIDDLE);
  const corner = (centre: number) => centre - MIDDLE / 2;
  return (
    <g fill="none" pointerEvents="fill">
      {[...(layout.rules.hitting ? [BAR] : []), ...WAY, OFF].map((point) => (
        <rect
          key={point}
          {...target(layout, viewer, point)}
          {...placeProps(pointName(point), labelOf(point))}
        />
      ))}
      <rect {...dice} {...placeProps(DICE_PLACE, diceLabel)} />
      {cube && (
        <rect
          x={corner(cube.x)}
          y={corner(cube.y)}
          width={MIDDLE}
          height={MIDDLE}
          {...placeProps(CUBE_PLACE, cube.label)}
        />
      )}
    </g>
  );
}
