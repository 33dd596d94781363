// What a table asks of its computer seats, and what their answers do.
import { type ComputerPlayer, mayOfferTieAgain, resignAction } from '../../../core/computer.ts';
import type { Seat } from '../../../core/game.ts';
import { isResignOffer } from '../../../core/resignation.ts';
import { mayOfferTie } from '../../../core/table.ts';
import type { Acting, Change, Snapshot } from './live-table.ts';
import { declineTie, play } from './play.ts';

export interface ComputerTask {
  readonly question: 'action' | 'tie' | 'resignation';
  readonly seat: Seat;
  readonly computer: ComputerPlayer;
  /** The step at which it is asked. */
  readonly step: number;
  /** The level of the resignation that is on offer. */
  readonly level?: number;
}

export interface ComputerAnswer {
  /** Null declines a tie. */
  readonly action: string | null;
  /** The level at which it would now resign. */
  readonly resigns?: number;
  readonly offersTie?: boolean;
}

/** What a computer seat must decide next, if anything. Offers are answered first. */
export function computerTask({
  status,
  position,
  occupants,
  result,
  awaited,
}: Snapshot): ComputerTask | null {
  if (!status.started || result || !occupants.some(({ computer }) => computer)) return null;
  const { offers, resignation } = status;
  const { step } = position;
  const computers = occupants.flatMap(({ seat, computer }) => (computer ? [{ seat, computer, step }] : []));

  const offeredTo = resignation && computers.find(({ seat }) => seat !== resignation.seat);
  if (offeredTo) return { question: 'resignation', level: resignation.level, ...offeredTo };
  const asked = offers.length > 0 ? position.game.stillIn(position.state) : [];
  const undecided = computers.find(({ seat }) => asked.includes(seat) && !offers.includes(seat));
  if (undecided) return { question: 'tie', ...undecided };
  const mover = computers.find(({ seat }) => awaited.includes(seat));
  return mover ? { question: 'action', ...mover } : null;
}

/** Null if the question has changed while the computer was thinking. */
export function takeAnswer(acting: Acting, task: ComputerTask, { action, resigns }: ComputerAnswer) {
  const { table, seat, now } = acting;
  const { offers, resignation } = table.status;
  const offered = resignation?.seat === seat ? undefined : resignation?.level;
  const stillAsked = { action: table.awaited.includes(seat), tie: offers.length > 0, resignation: true };
  if (table.result || offered !== task.level || !stillAsked[task.question]) return null;
  if (!table.log.isCurrentFor(seat, task.step)) return null;
  if (action === null) return declineTie(acting);
  const givesUp = resigns && !isOffer(acting, resigns);
  return play(table, seat, givesUp ? resignAction(table.position.game, resigns) : action, now);
}

/**
 * A computer moves first and offers afterwards, so that the game never waits on an answer that no clock hurries.
 * It offers each level only once in a game.
 */
export function offerResignation(acting: Acting, level: number): Change | null {
  const { table, seat, now } = acting;
  const { computerOffered = {}, resignation } = table.status;
  const isNew = level > (computerOffered[seat] ?? 0) && !resignation;
  if (table.result || table.awaited.includes(seat) || !isNew || !isOffer(acting, level)) return null;
  const { status } = play(table, seat, `resign ${level}`, now);
  return { status: { ...status, computerOffered: { ...computerOffered, [seat]: level } } };
}

/** This too comes after the computer's move. */
export function offerTie({ table, seat, now }: Acting): Change | null {
  const { step } = table.position;
  if (table.result || !mayOfferTieAgain(step, table.status.computerTieStep)) return null;
  if (table.status.offers.length > 0 || !mayOfferTie(table.status, seat)) return null;
  return { status: { ...play(table, seat, 'agree', now).status, computerTieStep: step } };
}

function isOffer({ table: { position }, seat }: Acting, level: number): boolean {
  return isResignOffer(position.game, position.state, seat, `resign ${level}`);
}
