import type { Seat } from '../../core/game.ts';
import { viewOf } from '../../core/position.ts';
import { type ActionRequest, StepParams } from '../../protocol/requests.ts';
import { refusal } from '../domain/errors.ts';
import { claim } from '../domain/table/deadlines.ts';
import type { Change, LiveTable, SeatContext } from '../domain/table/live-table.ts';
import { addNextEntropy, askRematch, declineRematch } from '../domain/table/next-game.ts';
import { declineTie, playRequest, say } from '../domain/table/play.ts';
import { exportRecord } from '../domain/table/record.ts';
import { closeToJoiners, declineChallenge, leaveSeat, seatComputer } from '../domain/table/seating.ts';
import { stateFor } from '../domain/table/state.ts';
import { checkNotSilenced, renameSelf, seatHeldBy, viewpointOf } from '../services/players.ts';
import { makeTable, noteArrival, sitDown } from '../services/seats.ts';
import type { Services } from '../services/services.ts';
import { summaryOf } from '../services/table-lists.ts';
import { promiseSeed } from '../storage/commitments.ts';
import type { ApiRequest, Handlers } from './api.ts';
import { checked } from './validation.ts';

type Decide<Body> = (context: SeatContext, body: Body) => Change | null;

export function tableRoutes(services: Services) {
  const { tables, computerSeats, contextOf } = services;
  const show = (table: LiveTable, seat: Seat, step?: number) =>
    stateFor(table, { seat, step }, contextOf(table.id));

  /** Who sends a request to a table. They have arrived by it, whatever becomes of it. */
  async function visitor(request: ApiRequest) {
    const caller = await request.caller();
    await noteArrival(services, request.params.id, caller?.player);
    return caller;
  }

  async function look(request: ApiRequest) {
    const caller = await visitor(request);
    const table = await tables.read(request.params.id);
    return { caller, table, seat: viewpointOf(table, caller) };
  }

  /** Answers with the table as the caller then sees it, and with the events after the step that `since` gives. */
  async function change<Body>(request: ApiRequest<Body>, decide: Decide<Body>, since?: () => number) {
    const caller = await visitor(request);
    const table = await tables.change(request.params.id, (table, now) =>
      decide({ table, seat: seatHeldBy(table, caller), now, ...contextOf(table.id) }, request.input()),
    );
    return show(table, table.seatOf(caller?.player), since?.());
  }

  return {
    async 'POST /commitments'(request) {
      request.input();
      return { commitment: await promiseSeed(services.database) };
    },
    async 'POST /tables'(request) {
      const body = request.input();
      const me = body.asMe ? await request.me() : null;
      const grant = await computerSeats.take(request.ip, body.computers.length, () =>
        makeTable(services, body, me),
      );
      request.warnOfHeaders(body.headers);
      return grant;
    },
    async 'POST /tables/:id/seats'(request) {
      const body = request.input();
      return sitDown(services, request.params.id, body, body.asMe ? await request.me() : null);
    },
    async 'GET /tables/:id'(request) {
      const { since } = request.input();
      const { table, seat } = await look(request);
      return show(table, seat, since);
    },
    async 'GET /tables/:id/steps/:step'(request) {
      const { step } = checked(StepParams, request.params);
      const { table, seat } = await look(request);
      if (step > table.position.step) throw refusal(404, 'no-such-step');
      return { step, view: viewOf(table.log.history.positionAt(step), seat) };
    },
    async 'GET /tables/:id/record'(request) {
      await visitor(request);
      return exportRecord(await tables.read(request.params.id));
    },
    'POST /tables/:id/actions'(request) {
      let step = 0;
      const decide: Decide<ActionRequest> = ({ table, seat, now }, body) => {
        // A repeat gets the events again, because the first answer may never have arrived.
        step = table.log.stepOf(seat, body.id) ?? table.position.step;
        return playRequest({ table, seat, now }, body);
      };
      return change(request, decide, () => step);
    },
    async 'POST /tables/:id/name'(request) {
      const { caller, table } = await look(request);
      const seat = seatHeldBy(table, caller);
      await renameSelf(services, caller, request.input().name);
      return show(await tables.read(table.id), seat);
    },
    async 'POST /tables/:id/rematch'(request) {
      const { result, status, occupants } = await tables.read(request.params.id);
      const computers = result && !status.next ? occupants.filter(({ computer }) => computer) : [];
      return computerSeats.take(request.ip, computers.length, () => change(request, askRematch));
    },
    'POST /tables/:id/computers': (request) =>
      computerSeats.take(request.ip, 1, () => change(request, seatComputer)),
    'DELETE /tables/:id/rematch': (request) => change(request, declineRematch),
    'DELETE /tables/:id/seats': (request) => change(request, leaveSeat),
    'DELETE /tables/:id/offers': (request) => change(request, declineTie),
    'POST /tables/:id/close': (request) => change(request, closeToJoiners),
    async 'POST /tables/:id/chat'(request) {
      checkNotSilenced(await request.caller());
      return change(request, say);
    },
    async 'DELETE /tables/:id/challenge'({ me, params: { id } }) {
      const { player } = await me();
      await tables.change(id, (table, now) => declineChallenge(table, player, now));
      return summaryOf(services, id);
    },
    'POST /tables/:id/claim': (request) => change(request, claim),
    'POST /tables/:id/entropy': (request) => change(request, addNextEntropy),
  } satisfies Partial<Handlers>;
}
