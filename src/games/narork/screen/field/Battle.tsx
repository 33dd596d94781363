import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { Button } from '../../../../kit/Button.tsx';
import { middleOf } from '../../../../kit/geometry.ts';
import { findPlace } from '../../../../kit/input/places.ts';
import { Later } from '../../../../kit/Later.tsx';
import { mediaMatches } from '../../../../kit/media.ts';
import { Prompt } from '../../../../kit/Prompt.tsx';
import { preference, usePreference } from '../../../../kit/preferences.ts';
import { useFresh } from '../../../../kit/useFresh.ts';
import { useSize } from '../../../../kit/useSize.ts';
import { campOf, DARK, enemyOf, LIGHT, SIZE, standing, stoneOn, threatsTo } from '../../rules/index.ts';
import { eventLine } from '../../words/events.ts';
import { veil } from '../play/sight.ts';
import { usePlacing } from '../play/usePlacing.ts';
import { usePlaying } from '../play/usePlaying.ts';
import { actionIn, type Props } from '../props.ts';
import { Field } from './Field.tsx';
import { Panel } from './Panel.tsx';
import { Score } from './Score.tsx';
import { squaresOf } from './Trace.tsx';

/** Under this many pixels a square, zoom is offered and a finger confirms its move. */
const SMALL_SQUARE_PX = 40;

const threatPreference = preference('narork-threats', false);

/** Placing and play: the board, with the score, the details and the prompt around it. */
export function Battle(props: Props) {
  const { view, seat, events, name, active, covered, undo, suggestion, teaching } = props;
  const [peeking, setPeeking] = usePeek(`${seat} ${view.turns}`);
  const [showsThreats, setShowsThreats] = usePreference(threatPreference);
  const [wantsZoom, setZoom] = useState(false);
  const [frame, { width }] = useSize();
  const isSmall = width / SIZE < SMALL_SQUARE_PX;
  const zoomed = wantsZoom && isSmall;

  const veiled = covered && !peeking && !view.result;
  const shown = useMemo(() => (veiled ? veil(view) : view), [veiled, view]);
  const table = {
    ...props,
    veiled,
    cramped: isSmall && !zoomed && mediaMatches('(pointer: coarse)'),
  };
  const placing = usePlacing(table);
  const playing = usePlaying(table);
  const control = view.phase === 'placing' ? placing : playing;

  // On a shared screen the board stays put, as a real one would.
  const near = seat === LIGHT && !covered ? LIGHT : DARK;
  const last = events.findLast((event) => event.type !== 'ended');
  const lifted = control.selected && stoneOn(view, seat || DARK, control.selected)?.square;
  const threats = useMemo(() => {
    if (!showsThreats || shown.phase !== 'playing') return null;
    const all = [...threatsTo(shown, shown.seat || DARK, lifted || undefined)];
    const closed = [
      ...shown.rules.mountains,
      ...standing(shown, enemyOf(shown.seat || DARK)).map(({ square }) => square),
    ];
    return new Map(all.filter(([square]) => !closed.includes(square)));
  }, [showsThreats, shown, lifted]);

  const inFocus = control.selected ?? (last && squaresOf(last).at(-1)) ?? campOf(near)[SIZE / 2];
  useLayoutEffect(() => {
    if (zoomed && frame.current) bringIntoView(frame.current, inFocus);
  }, [zoomed, inFocus, frame]);

  return (
    <div className="narork narork-battle">
      <Later unless={near}>
        <Score view={view} near={near} name={name} />
      </Later>
      <div className="narork-frame" ref={frame} data-zoomed={zoomed}>
        <Field
          view={shown}
          veiled={veiled}
          flipped={near === LIGHT}
          marks={control.marks}
          handlers={control.handlers}
          last={last}
          threats={threats}
          suggestion={actionIn(suggestion)}
          teaching={teaching}
        />
      </div>
      {/* A formation is chosen in the panel itself, which must then keep up. */}
      <Later unless={placing.formation ?? `${seat} ${veiled}`}>
        <Panel
          view={shown}
          inspected={control.inspected}
          formation={placing.formation}
          showsThreats={threats !== null}
          news={last && view.phase === 'playing' && last.type !== 'placed' ? eventLine(last, name) : null}
        />
      </Later>
      <div className="narork-tools">
        {covered && !view.result && (
          <Button icon="eye" aria-pressed={peeking} onClick={() => setPeeking(!peeking)}>
            Peek
          </Button>
        )}
        {view.phase === 'playing' && (
          <Button icon="shield" aria-pressed={showsThreats} onClick={() => setShowsThreats(!showsThreats)}>
            Threats
          </Button>
        )}
        {isSmall && (
          <Button icon="plus" aria-pressed={zoomed} onClick={() => setZoom(!zoomed)}>
            Zoom
          </Button>
        )}
      </div>
      <Prompt
        active={active}
        notice={control.notice}
        buttons={[
          undo && !control.selected && { label: 'Undo', icon: 'undo', iconOnly: true, onPress: undo },
          ...control.buttons,
        ]}
      >
        {control.text}
      </Prompt>
    </div>
  );
}

/** A peek ends with the turn, or when the page is left. */
function usePeek(turn: string) {
  const [peeking, setPeeking] = useFresh(turn, false);
  useEffect(() => {
    const end = () => setPeeking(false);
    document.addEventListener('visibilitychange', end);
    return () => document.removeEventListener('visibilitychange', end);
  });
  return [peeking, setPeeking] as const;
}

/** Centres a zoomed board on a square, unless it is well in sight already. */
function bringIntoView(frame: HTMLElement, square: string): void {
  const place = findPlace(frame, square)?.getBoundingClientRect();
  const box = frame.getBoundingClientRect();
  if (!place) return;
  const left = middleOf(place).x - middleOf(box).x;
  const top = middleOf(place).y - middleOf(box).y;
  if (Math.max(Math.abs(left), Math.abs(top)) > box.width / 2 - place.width) frame.scrollBy({ left, top });
}
