import { memo } from 'react';
import type { Seat } from '../../../core/game.ts';
import { Flattened } from '../../../kit/Flattened.tsx';
import { translate } from '../../../kit/geometry.ts';
import { HOME, OFF, WAY } from '../rules/index.ts';
import { boxAt, column, inFromRim, type Layout, PITCH, RAIL, reach, spotAt, TABLE } from './layout.ts';
import { t } from './messages.ts';

const LETTERS_ACROSS_TRAY = 4;

const SMALLEST_PX = 10.5;
const FONT_SIZE = { least: 14, most: 20 };

/** The viewer's numbers along the rims, with arrows for the way round and a plaque at home. */
export const PointNumbers = memo(function PointNumbers({ layout, viewer }: { layout: Layout; viewer: Seat }) {
  const fontSize = Math.min(Math.max(SMALLEST_PX / layout.scale, FONT_SIZE.least), FONT_SIZE.most);
  const columnOf = (point: number) => column(layout, viewer, point);
  const onRail = (near: boolean) => inFromRim(layout, near, -RAIL / 2 - 1);
  const homeAlong = (columnOf(1).along + columnOf(HOME).along) / 2;
  const tray = columnOf(OFF);

  const traySpot = spotAt(layout, tray.along, inFromRim(layout, tray.near, reach(layout) / 2));
  const alongTray = !layout.upright && t('off').length > LETTERS_ACROSS_TRAY;
  return (
    <Flattened>
      <g className="nard-numbers" fontSize={fontSize}>
        <rect
          className="nard-home"
          {...boxAt(layout, homeAlong, onRail(tray.near), TABLE, RAIL - 4)}
          rx={4}
        />
        {WAY.map((point) => {
          const { along, near } = columnOf(point);
          const onward = point % HOME === 1 ? 0 : Math.sign(columnOf(point - 1).along - along);
          const arrow = spotAt(layout, along + (onward * PITCH) / 2, onRail(near));
          const angle = (onward > 0 ? 0 : 180) + (layout.upright ? 90 : 0);
          return (
            <g key={point} data-home={point <= HOME}>
              <text {...spotAt(layout, along, onRail(near))}>{point}</text>
              {onward !== 0 && <path d="M-2-4 2 0-2 4" transform={`${translate(arrow)} rotate(${angle})`} />}
            </g>
          );
        })}
        <Plaque layout={layout} along={homeAlong} near={tray.near} text={t('home')} />
        <text className="nard-tray-name" transform={`${translate(traySpot)} rotate(${alongTray ? -90 : 0})`}>
          {t('off')}
        </text>
      </g>
    </Flattened>
  );
});

/** A word set into the mosaic of a rim. */
export function Plaque({
  layout,
  along,
  near,
  text,
}: {
  layout: Layout;
  along: number;
  near: boolean;
  text: string;
}) {
  const spot = spotAt(layout, along, inFromRim(layout, near, -RAIL - 12));
  const half = 15 + 7 * text.length;
  return (
    <g className="nard-plaque" transform={`${translate(spot)} rotate(${layout.upright ? -90 : 0})`}>
      <path d={`M${-half} 10l-9-10 9-10H${half}l9 10-9 10Z`} />
      <text>{text}</text>
    </g>
  );
}
