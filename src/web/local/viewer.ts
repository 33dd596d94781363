import { type Seat, SPECTATOR } from '../../core/game.ts';
import { type Position, resultOf, seatsToAct, viewOf } from '../../core/position.ts';
import type { Privacy } from '../../kit/screen.ts';

/** Whose view the screen shows, when any number of people share it. */
export interface Viewer {
  readonly seat: Seat;
  /** Others are looking on, so the board keeps this seat's secrets out of the page. */
  readonly covered: boolean;
  /** The seat that the device must be handed to before anything of theirs is shown. */
  readonly curtain: Seat | null;
}

interface Room {
  readonly people: readonly Seat[];
  /** Who lifted the curtain and still has the device. */
  readonly holder: Seat | null;
  /** The person who was awaited most recently. */
  readonly last: Seat;
  readonly privacy: (view: unknown) => Privacy;
}

export function viewerOf(position: Position, { people, holder, last, privacy }: Room): Viewer {
  const plain = (seat: Seat): Viewer => ({ seat, covered: false, curtain: null });
  if (people.length < 2) return plain(people[0] ?? SPECTATOR);

  const awaited = seatsToAct(position).filter((seat) => people.includes(seat));
  if (awaited.length === 0) {
    if (!position.game.secrets) return plain(last);
    return plain(resultOf(position) ? SPECTATOR : (holder ?? SPECTATOR));
  }
  if (holder !== null && awaited.includes(holder)) return plain(holder);

  const [seat] = awaited;
  const wanted = privacy(viewOf(position, seat));
  if (wanted === 'curtain') return { seat: SPECTATOR, covered: false, curtain: seat };
  return { seat, covered: wanted === 'covered', curtain: null };
}
