import { translate } from '../../../../kit/geometry.ts';
import { type Event, enemyOf, type Square, strength } from '../../rules/index.ts';
import { centreOf, SPAN } from '../art/geometry.ts';
import { Pebble } from '../art/Pebble.tsx';
import { Arrow, SLAB } from './MarkLayers.tsx';

interface Props {
  readonly event: Event;
  readonly flipped: boolean;
}

export function squaresOf(event: Event): Square[] {
  if (event.type === 'moved') return [event.from, event.to];
  if ('target' in event) return [event.target.square];
  return 'square' in event ? [event.square] : [];
}

/** Where the last action happened. */
export function LastSquares({ event, flipped }: Props) {
  return squaresOf(event).map((square) => (
    <rect key={square} {...SLAB} className="narork-last" transform={translate(centreOf(square, flipped))} />
  ));
}

function captionOf(event: Event): string | null {
  switch (event.type) {
    case 'built':
      return `+${event.added}`;
    case 'destroyed':
      return `−${event.removed}`;
    case 'spied':
      return 'Spied';
    case 'attacked':
      return `Defence ${strength(event.helmet) + event.sticks}`;
    case 'struck':
      return `${event.total} v ${event.defence}: ${event.removed ? 'falls' : 'holds'}`;
    default:
      return null;
  }
}

const CAPTION_MARGIN = 70;
const CAPTION_RISE = 38;

/** What the last action did. The arrows stay; the caption and a fallen stone fade. */
export function LastDeed({ event, flipped }: Props) {
  const [square] = squaresOf(event);
  const caption = captionOf(event);
  if (!caption) return null;
  const at = centreOf(square, flipped);
  const sources = event.type === 'struck' ? event.hits : event.type === 'destroyed' ? event.by : [];
  const margin = caption.length > 3 ? CAPTION_MARGIN : 0;
  return (
    <g>
      {event.type === 'struck' && event.removed && (
        <g transform={translate(at)}>
          <path d="M-11-11l22 22M11-11l-22 22" className="narork-grave" />
          <g className="narork-fallen">
            <Pebble seat={enemyOf(event.seat)} number={event.target.stone} count={0} />
          </g>
        </g>
      )}
      {sources.map(({ square: from }) => (
        <Arrow key={from} from={from} to={square} tone="last" flipped={flipped} />
      ))}
      <text
        className="narork-caption"
        x={Math.min(Math.max(at.x, margin), SPAN - margin)}
        y={Math.max(at.y - CAPTION_RISE, 0)}
      >
        {caption}
      </text>
    </g>
  );
}
