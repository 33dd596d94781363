import type { CSSProperties } from 'react';
import { type Box, heading, middleOf, translate } from '../../../../kit/geometry.ts';
import { motionMs } from '../../../../kit/motion.ts';
import type { Event } from '../../rules/index.ts';
import { cardText } from '../../words/cards.ts';
import { effectBrief } from '../../words/effects.ts';
import type { Layout } from '../layout/table.ts';
import { signed } from '../parts/Plate.tsx';
import { placeBox } from './journeys.ts';
import type { Beat } from './useNews.ts';

/** A word that rises from the table, perhaps at the end of a streak from its cause. */
interface Cue {
  readonly at: Box;
  readonly text?: string;
  readonly tone: 'good' | 'bad' | 'defence' | 'plain';
  readonly cause?: Box;
}

const CUE_MS = 800;

export function Cues({ beats, layout }: { beats: readonly Beat[]; layout: Layout }) {
  const duration = beats.length > 0 ? motionMs(CUE_MS) : 0;
  if (duration === 0) return null;
  return beats.map(({ event, start }, i) => {
    const cue = cueOf(event, layout);
    if (!cue) return null;
    const timing: CSSProperties = { animationDelay: `${start}ms`, animationDuration: `${duration}ms` };
    const { x, y } = middleOf(cue.at);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a step's events never change their order
      <div key={`${event.step} ${i}`} className="nar-cue" data-tone={cue.tone} aria-hidden="true">
        {cue.cause && <Arrow from={cue.cause} to={cue.at} className="nar-streak" style={timing} />}
        {cue.text && <span style={{ ...timing, left: x, top: y }}>{cue.text}</span>}
      </div>
    );
  });
}

/** A bowed line from the middle of one box to the middle of another. */
export function Arrow(props: { from: Box; to: Box; className: string; style?: CSSProperties }) {
  const from = middleOf(props.from);
  const to = middleOf(props.to);
  const bow = { x: (from.x + to.x) / 2 + (to.y - from.y) / 6, y: (from.y + to.y) / 2 - (to.x - from.x) / 6 };
  return (
    <svg className={`nar-arrow ${props.className}`} style={props.style} aria-hidden="true">
      <path d={`M${from.x} ${from.y}Q${bow.x} ${bow.y} ${to.x} ${to.y}`} pathLength="1" />
      <polygon points="8,0 -12,-10 -12,10" transform={`${translate(to)} rotate(${heading(bow, to)})`} />
    </svg>
  );
}

function cueOf(event: Event, layout: Layout): Cue | null {
  const stackOf = ({ seat, place }: { seat: number; place: number }) =>
    placeBox(layout, { owner: seat, place });
  switch (event.type) {
    case 'tokens': {
      const tone = event.change > 0 ? 'good' : 'bad';
      return { at: layout.seats[event.owner].plate, text: signed(event.change), tone, cause: stackOf(event) };
    }
    case 'fired':
      return { at: stackOf(event), text: effectBrief(event.effect), tone: 'plain' };
    case 'named':
      if (event.effect.rank === 'J') return null;
      return { at: layout.seats[event.target].plate, tone: 'plain', cause: stackOf(event) };
    case 'blocked': {
      const [defence] = event.by;
      return {
        at: stackOf(defence),
        text: `${cardText(defence.card)} defends`,
        tone: 'defence',
        cause: stackOf(event),
      };
    }
    case 'reshuffled':
      return { at: layout.deck, text: 'Reshuffled', tone: 'plain' };
    case 'dropped':
      return event.cause === 'no-fit' ? { at: layout.refuse, text: 'Fits nowhere', tone: 'plain' } : null;
    case 'swept':
      return { at: layout.refuse, text: 'Fields swept', tone: 'plain' };
    default:
      return null;
  }
}
