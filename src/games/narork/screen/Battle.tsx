import { useLayoutEffect, useMemo, useState } from 'react';
import { Button } from '../../../kit/Button.tsx';
import { Deferred } from '../../../kit/Deferred.tsx';
import { middleOf } from '../../../kit/geometry.ts';
import type { IconName } from '../../../kit/Icon.tsx';
import { findPlace } from '../../../kit/input/places.ts';
import { mediaMatches } from '../../../kit/media.ts';
import { Prompt } from '../../../kit/Prompt.tsx';
import { preference, usePreference } from '../../../kit/preferences.ts';
import { useSize } from '../../../kit/useSize.ts';
import {
  campOf,
  DARK,
  enemyOf,
  LIGHT,
  SIZE,
  squaresOf,
  stoneOn,
  stonesOnBoard,
  threatsTo,
} from '../rules/index.ts';
import { Flipped } from './art/geometry.tsx';
import { BoardPicture } from './board/BoardPicture.tsx';
import { eventSquares } from './board/marks.tsx';
import { t } from './messages.ts';
import { Panel, Score } from './panel/Panel.tsx';
import { usePlacing } from './play/usePlacing.ts';
import { usePlaying } from './play/usePlaying.ts';
import type { Props } from './props.ts';

/** Under this many pixels a square, zoom is offered and a finger confirms its move. */
const SMALL_SQUARE_PX = 40;

const threatPreference = preference('narork-threats', false);

/** Placing and play: the board, with the score, the details and the prompt around it. */
export function Battle(props: Props) {
  const { seat, events, name, active, covered, shared, peek, undo } = props;
  const [showsThreats, setShowsThreats] = usePreference(threatPreference);
  const [wantsZoom, setZoom] = useState(false);
  const [frame, { width }] = useSize();
  const isSmall = width / SIZE < SMALL_SQUARE_PX;
  const zoomed = wantsZoom && isSmall;

  const view = useMemo(() => (covered ? { ...props.view, seat } : props.view), [covered, props.view, seat]);
  const own = props.hidden ?? view;
  const confirmsMoves = isSmall && !zoomed && mediaMatches('(pointer: coarse)');
  const placing = usePlacing({ ...props, view: own });
  const playing = usePlaying({ ...props, view, own, confirmsMoves });
  const control = view.phase === 'placing' ? placing : playing;
  const inPlay = view.phase === 'playing';

  // On a shared screen the board stays put, as a real one would.
  const near = (props.side ?? seat) === LIGHT && !shared ? LIGHT : DARK;
  const last = events.findLast((event) => event.type !== 'ended');
  const lifted = stoneOn(view, seat || DARK, control.selected)?.square;
  const threats = useMemo(() => {
    if (!showsThreats || !inPlay) return null;
    const threatened = view.seat || DARK;
    const closed = [...view.rules.mountains, ...squaresOf(stonesOnBoard(view, enemyOf(threatened)))];
    return new Map([...threatsTo(view, threatened, lifted)].filter(([square]) => !closed.includes(square)));
  }, [showsThreats, inPlay, view, lifted]);

  const inFocus = control.selected ?? eventSquares(last).at(-1) ?? campOf(near)[SIZE / 2];
  useLayoutEffect(() => {
    if (zoomed && frame.current) bringIntoView(frame.current, inFocus);
  }, [zoomed, inFocus, frame]);

  const tool = (label: string, icon: IconName, pressed: boolean, onClick: () => void) => (
    <Button icon={icon} aria-pressed={pressed} onClick={onClick}>
      {label}
    </Button>
  );
  const takeBack = undo && ({ label: t('undo'), icon: 'undo', iconOnly: true, onPress: undo } as const);
  return (
    <div className="narork narork-battle">
      <Deferred flushOn={near}>
        <Score view={view} near={near} name={name} />
      </Deferred>
      <div className="narork-frame" dir="ltr" ref={frame} data-zoomed={zoomed}>
        <Flipped value={near === LIGHT}>
          <BoardPicture {...props} {...control} view={view} last={last} threats={threats} />
        </Flipped>
      </div>
      {/* A formation is chosen in the panel itself, which must then keep up. */}
      <Deferred flushOn={control.formation ?? `${seat} ${covered}`}>
        <Panel {...control} view={view} showsThreats={threats !== null} last={last} name={name} />
      </Deferred>
      <div className="narork-tools">
        {peek && tool(t('peek'), 'eye', !covered, peek)}
        {inPlay && tool(t('threats'), 'shield', showsThreats, () => setShowsThreats(!showsThreats))}
        {isSmall && tool(t('zoom'), 'plus', zoomed, () => setZoom(!zoomed))}
      </div>
      <Prompt
        active={active}
        notice={control.notice}
        buttons={[!control.selected && takeBack, ...control.buttons]}
      >
        {control.text}
      </Prompt>
    </div>
  );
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
