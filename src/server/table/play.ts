import { nextFlag } from '../../core/clock.ts';
import type { Seat } from '../../core/game.ts';
import { tidyAction } from '../../core/position.ts';
import type { ActionRequest } from '../../core/protocol.ts';
import { ApiError, conflict } from '../errors.ts';
import { continueMatch } from './following.ts';
import { requestKey } from './log.ts';
import { advance, awaitedPeople } from './progress.ts';
import type { Change, Room } from './room.ts';

const SERVER_ONLY = ['join', 'timeout', 'forfeit'];
const OFFERS_REMEMBERED = 16;

/** Any action of any seat, the computer's and the server's included. */
export function play(room: Room, seat: Seat, action: string, now: number): Change {
  return continueMatch(room, advance(room, seat, action, now), now);
}

/** A client's action, or null if it has been played already. */
export function playRequest(room: Room, seat: Seat, request: ActionRequest, now: number): Change | null {
  const { log, status } = room;
  const key = requestKey(seat, request.id);
  if (log.stepOf(seat, request.id) !== undefined || status.offerRequests.includes(key)) return null;

  const action = tidyAction(request.action);
  checkTurn(room, seat, action, request.step);
  const change = play(room, seat, action, now);
  if (change.played) return { ...change, played: { request: request.id, ...change.played } };
  return {
    status: { ...change.status, offerRequests: [...status.offerRequests, key].slice(-OFFERS_REMEMBERED) },
  };
}

function checkTurn(room: Room, seat: Seat, action: string, step = -1): void {
  if (SERVER_ONLY.includes(action) || room.log.looksLikeChance(action)) {
    throw new ApiError(
      422,
      'server-only',
      'Only the server writes chance events, join, timeout and forfeit.',
    );
  }
  if (!room.status.started) throw conflict('not-started', 'The game starts when its seats are filled.');
  if (room.result) throw conflict('game-over', 'The game is over.');
  if (action === 'resign') return;
  if (!room.log.isCurrentFor(seat, step)) {
    throw conflict('stale', `That answers step ${step}, but the table is at step ${room.position.step}.`);
  }
  if (action !== 'agree' && !room.awaited.includes(seat))
    throw conflict('not-your-turn', 'It is not your turn.');
}

export function declineTie({ status, stillIn }: Room, seat: Seat): Change | null {
  return status.offers.length > 0 && stillIn.includes(seat) ? { status: { offers: [] } } : null;
}

/** The timeout of the first seat to have run out, if any has. */
export function expiry(room: Room, now: number): Change | null {
  const flag = room.status.clock && nextFlag(room.status.clock);
  return flag && flag.at <= now ? play(room, flag.seat, 'timeout', now) : null;
}

/** In service time. Null when this seat has nobody to claim from. */
export function claimableAt(room: Room, seat: Seat, claimAfter: number): number | null {
  const { position, sitters, status } = room;
  if (room.setup.control || room.setup.pairing || !status.started) return null;
  const absent = awaitedPeople(position, sitters);
  const waiting = absent.length > 0 && !absent.includes(seat) && room.stillIn.includes(seat);
  return waiting ? status.playedAt + claimAfter : null;
}

export function claim(room: Room, seat: Seat, claimAfter: number, now: number): Change {
  if (room.setup.pairing)
    throw conflict('tournament-table', 'In a tournament, the organiser settles a no-show.');
  const from = claimableAt(room, seat, claimAfter);
  if (from === null || now < from) {
    throw conflict(
      'not-claimable',
      'Only a table without a clock, left waiting on someone else, can be claimed.',
    );
  }
  return play(room, awaitedPeople(room.position, room.sitters)[0], 'forfeit', now);
}
