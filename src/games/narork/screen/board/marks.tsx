// What is drawn over the position: the choices open to the player, hints, threats and the last action.

import { memo, useContext } from 'react';
import { heading, lengthBetween, translate } from '../../../../kit/geometry.ts';
import {
  type Action,
  DARK,
  dangerTo,
  type Event,
  enemyOf,
  type Square,
  squaresOf,
  stonesOnBoard,
  strength,
  type Threats,
  type View,
  type Weapon,
} from '../../rules/index.ts';
import { centreOf, Flipped, On, on, SPAN } from '../art/geometry.tsx';
import { INK, Label, Pebble } from '../art/shapes.tsx';
import { GLYPHS } from '../cards/Tile.tsx';
import { t } from '../messages.ts';

const SLAB = { x: -28, y: -28, width: 56, height: 56, rx: 4 };
const SELECTED = { stroke: 'var(--mark-selected)', strokeWidth: 3 };
const DESTINATION = { fill: 'var(--mark-destination)', stroke: '#0b3b2e', strokeWidth: 2 };
const TARGET = { stroke: 'var(--mark-target)', strokeWidth: 5 };
const OUTLINED = { fill: '#fff', stroke: INK, strokeWidth: 5, paintOrder: 'stroke' };
const HIGHLIGHT = <rect {...SLAB} {...SELECTED} fill="var(--mark-selected)" fillOpacity=".45" />;

/** The marks that lie under the stones, and those that lie over them. */
const UNDER = {
  movable: <circle r="26.5" stroke="var(--mark-movable)" strokeWidth="2" strokeOpacity=".6" />,
  selected: HIGHLIGHT,
  inRange: <path d="M-25-17v-8h8M25 17v8h-8" stroke="#ffb3a3" strokeWidth="2.5" />,
  takingPart: HIGHLIGHT,
  holdingBack: <rect {...SLAB} {...SELECTED} strokeDasharray="7 6" strokeLinecap="butt" />,
};
const OVER = {
  destination: <circle r="8.5" {...DESTINATION} />,
  pending: <path d="M0-22a22 22 0 1 0 .01 0zM-10 0l7 8 13-15" {...DESTINATION} strokeWidth="3" />,
  target: <path d="M-28-14v-14h14M14-28h14v14M28 14v14H14M-14 28h-14V14" {...TARGET} />,
  spyable: (
    <g transform="translate(-19 -19)">
      <circle r="11" fill="#2b1f4a" stroke="#e3d2ff" />
      <path d={GLYPHS.spy} fill="#e3d2ff" fillRule="evenodd" transform="scale(.75) translate(-12 -12)" />
    </g>
  ),
  goal: <path d="M-6 16v-32l20 8-20 8" {...DESTINATION} />,
};
const SHAPES = { ...UNDER, ...OVER };
type MarkKind = keyof typeof SHAPES;

/** For the decision in hand: the squares of each kind of mark, and what is drawn between them. */
export interface Marks extends Partial<Record<MarkKind, readonly (Square | null | undefined)[]>> {
  readonly aims?: readonly { readonly from: Square; readonly to: Square; readonly tool: Weapon | 'axe' }[];
  /** Marches, each from its stone to its goal. */
  readonly routes?: readonly (readonly Square[])[];
  /** Stones that are planned but not yet placed. */
  readonly planned?: readonly { readonly number: number; readonly square: Square }[];
}

export function listMarks(marks: Marks, kinds: object = SHAPES): { kind: MarkKind; square: Square }[] {
  return (Object.keys(kinds) as MarkKind[]).flatMap((kind) =>
    [...new Set(marks[kind])].flatMap((square) => (square ? { kind, square } : [])),
  );
}

function drawMarks(marks: Marks, kinds: object) {
  return listMarks(marks, kinds).map(({ kind, square }) => on(square, SHAPES[kind], kind));
}

export function MarksUnder({ marks }: { marks: Marks }) {
  const flipped = useContext(Flipped);
  const pointsOf = (route: readonly Square[]) =>
    route.map((square) => Object.values(centreOf(square, flipped)));
  const routes = marks.routes?.map((route) => `M${pointsOf(route).join(' ')}`).join('');
  return (
    <>
      {drawMarks(marks, UNDER)}
      {routes && <path d={routes} stroke="var(--mark-destination)" strokeWidth="5" strokeDasharray="1 10" />}
    </>
  );
}

export function MarksOver({ marks }: { marks: Marks }) {
  const arrows = marks.aims?.map(({ from, to, tool }) => (
    <Arrow
      key={from}
      from={from}
      to={to}
      mark={tool === 'axe' ? 'selected' : 'target'}
      dotted={tool === 'rifle'}
    />
  ));
  return [drawMarks(marks, OVER), arrows];
}

const ARROW_GAP = 17;

/** `mark` names its colour in the theme. */
function Arrow({ from, to, mark, dotted }: { from: Square; to: Square; mark: string; dotted?: boolean }) {
  const flipped = useContext(Flipped);
  const [tail, head] = [centreOf(from, flipped), centreOf(to, flipped)];
  const length = lengthBetween(tail, head) - 2 * ARROW_GAP;
  const shaft = { d: `M0 0H${length - 10}`, strokeDasharray: dotted ? '1 11' : undefined };
  const transform = `${translate(tail)} rotate(${heading(tail, head)}) translate(${ARROW_GAP})`;
  return (
    <g className={`narork-arrow-${mark}`} transform={transform} stroke={INK}>
      <path {...shaft} strokeWidth="8" />
      <path {...shaft} stroke={`var(--mark-${mark})`} strokeWidth="5.5" />
      <path d={`M${length} 0l-15-9v18z`} fill={`var(--mark-${mark})`} strokeWidth="1.3" />
    </g>
  );
}

const arrows = (sources: readonly Square[], to: Square, mark: string) =>
  sources.map((from) => <Arrow key={from} from={from} to={to} mark={mark} />);

/** A hint, or a review's better action. */
export function Suggestion({ action, view }: { action: Action; view: View }) {
  const square = 'square' in action ? action.square : action.type === 'move' ? action.to : view.target;
  if (!square) return null;
  const sources = 'from' in action ? [action.from] : 'blows' in action ? squaresOf(action.blows) : [];
  const word = action.type === 'place' ? t('suggestedStone', action) : t('suggestedAction', action);
  return (
    <g fontSize="19">
      {arrows('by' in action ? action.by : sources, square, 'suggestion')}
      {on(square, <rect {...SLAB} stroke="var(--mark-suggestion)" strokeWidth="5" />)}
      {action.type !== 'move' && on(square, <Label y="-27" {...OUTLINED} text={word} />, 'word')}
    </g>
  );
}

/** Labels a square that a lesson names, which a newcomer would otherwise have to count out. */
export function labelSquare(square: Square) {
  return on(
    square,
    <g className="narork-named" fontSize="20" strokeWidth="2" {...{ translate: 'no' }}>
      <rect {...SLAB} stroke="#fff" />
      <rect x="-30" y="-38" width={8 + 12 * square.length} height="23" rx="6" fill="#fff" stroke="#fff" />
      <Label x={-26 + 6 * square.length} y="-27" text={square} />
    </g>,
  );
}

const HATCHING = 'M-27-9l18-18M-27 9L9-27M-27 27l54-54M-9 27L27-9M9 27L27 9';

/** Solid where the enemy is known to hit, hatched where only a hidden rifle could. The figure is the worst case. */
export const ThreatMap = memo(function ThreatMap({ threats }: { threats: Threats }) {
  return [...threats].map(([square, { least, most }]) => (
    <On key={square} square={square}>
      {least > 0 ? (
        <rect {...SLAB} fill="#c8281a4d" />
      ) : (
        <path d={HATCHING} stroke="#8f1c0c73" strokeWidth="2" />
      )}
      <Label x="-16" y="-16" fontSize="15" {...OUTLINED} stroke="#5a1409" strokeWidth="3" text={most} />
    </On>
  ));
});

export function Warnings({ view, threats }: { view: View; threats: Threats }) {
  const stones = stonesOnBoard(view, view.seat || DARK).filter((stone) => dangerTo(view, stone, threats));
  return stones.map((stone) => (
    <On key={stone.number} square={stone.square}>
      <path d="M-19-32l13 22h-26z" fill="#ffd23e" stroke={INK} strokeWidth="1.5" />
      <Label x="-19" y="-17" fontSize="15" text={dangerTo(view, stone, threats) === 'sure' ? '!' : '?'} />
    </On>
  ));
}

/** Where an event happened. */
export function eventSquares(event: Event | undefined): Square[] {
  if (event?.type === 'moved') return [event.from, event.to];
  if (event && 'target' in event) return [event.target.square];
  return event && 'square' in event ? [event.square] : [];
}

export const LAST_SQUARE = (
  <rect {...SLAB} fill="var(--mark-last)" fillOpacity=".42" stroke="var(--mark-last)" />
);

function captionOf(event: Event): string | null {
  if (event.type === 'built') return t('builtCaption', event);
  if (event.type === 'destroyed') return t('destroyedCaption', event);
  if (event.type === 'spied') return t('spiedCaption');
  if (event.type === 'attacked')
    return t('attackedCaption', { defence: strength(event.helmet) + event.sticks });
  return event.type === 'struck' ? t('struckCaption', { ...event, removed: `${event.removed}` }) : null;
}

const CAPTION_MARGIN = 70;
const CAPTION_RISE = 38;

/** The stone that the last action removed, if any, which fades to a cross. */
export function Fallen({ event }: { event: Event }) {
  if (event.type !== 'struck' || !event.removed) return null;
  return (
    <On square={event.target.square}>
      <path d="M-11-11l22 22M11-11l-22 22" stroke="#2a1210" strokeWidth="5" />
      <g className="narork-fallen">
        <Pebble seat={enemyOf(event.seat)} number={event.target.stone} />
      </g>
    </On>
  );
}

/** What the last action did. The arrows stay, and the caption soon goes. */
export function LastAction({ event }: { event: Event }) {
  const flipped = useContext(Flipped);
  const [[square], caption] = [eventSquares(event), captionOf(event)];
  if (!caption) return null;
  const at = centreOf(square, flipped);
  const margin = caption.length > 3 ? CAPTION_MARGIN : 0;
  const [x, y] = [Math.min(Math.max(at.x, margin), SPAN - margin), Math.max(at.y - CAPTION_RISE, 0)];
  return (
    <>
      {arrows(squaresOf('hits' in event ? event.hits : 'by' in event ? event.by : []), square, 'last')}
      <Label className="narork-caption" x={x} y={y} fontSize="24" {...OUTLINED} text={caption} />
    </>
  );
}
