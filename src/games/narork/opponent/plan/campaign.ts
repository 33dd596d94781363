import { fraction, seededRng } from '../../../../core/rng.ts';
import { WINNING_LEAD } from '../../rules/index.ts';
import { SPEED } from '../compact/kit.ts';
import type { Temper } from '../styles.ts';
import type { Guard } from './guard.ts';
import type { Outlook } from './outlook.ts';
import { Routes } from './routes.ts';
import { bestSiege, type Siege } from './siege.ts';

export interface Campaign {
  readonly siege: Siege | null;
  /** For each of our stones on the board. */
  readonly routes: readonly Routes[];
}

/** By speed: the share of a cornered stone's worth that is still ours when it may run. */
const CATCHABLE = [1, 1, 0.85, 0.7, 0.7, 0.6, 0.5];
const ON_THE_RUN = 0.6;
const CHASE_TURNS = 10;
const RUNNING_TURNS = 3;
/** A siege that has removed nothing in this many turns may give way to another. */
const STALE_TURNS = 25;
const SECOND_THOUGHTS = 0.7;
const LAST_STONE = 2;
/** What any removal is worth beyond the stone, as a step towards the lead that wins. */
const PROGRESS = 40;
const CAUTION = 1;
const GUARD_DUTY = 0.5;
/** After this many turns without a removal, caution has halved; after the second number, prizes have doubled. */
const PATIENCE = 40;
const HUNGER_TURNS = 100;

/** Chooses whom to besiege. It follows from the view alone, so that the next decision finds the same plan again. */
export function campaignFor(outlook: Outlook, temper: Temper, guard: Guard, mostStones: number): Campaign {
  const { field, ours, theirs } = outlook;
  const caution = cautionOf(outlook, temper);
  // Thin helmets choose their posts first, since the others can stand almost anywhere.
  const routes = ours
    .toSorted((one, other) => field.helmet[one] - field.helmet[other])
    .map(
      (stone) =>
        new Routes(
          outlook,
          stone,
          caution,
          caution * temper.guarding * GUARD_DUTY * guard.costOfLeaving(stone),
        ),
    );
  const doubts = secondThoughts(outlook);
  const targets = theirs
    .map((target, index) => ({ target, prize: prizeFor(outlook, target) * doubts[index] * temper.ambition }))
    .sort((one, other) => other.prize - one.prize);
  let siege: Siege | null = null;
  for (const { target, prize } of targets) {
    const toBeat: number = siege?.value ?? 0;
    if (prize > toBeat) siege = bestSiege(outlook, routes, { target, prize, toBeat, mostStones }) ?? siege;
  }
  return { siege, routes };
}

/** A tie is what caution earns, so it wears off while nothing happens, unless we are the side in trouble. */
function cautionOf({ quietFor, lead }: Outlook, temper: Temper): number {
  const boredom = lead > -2 ? quietFor / PATIENCE : 0;
  return (temper.caution * CAUTION) / (1 + boredom);
}

function prizeFor(outlook: Outlook, target: number): number {
  const { beliefs, clues, worth, lead, quietFor } = outlook;
  const catchable = beliefs.expect(target, SPEED, (speed) => CATCHABLE[speed]);
  const running = clues[target].settledFor < RUNNING_TURNS ? ON_THE_RUN / (1 + quietFor / CHASE_TURNS) : 1;
  const decisive = lead === WINNING_LEAD - 1 ? LAST_STONE : 1;
  return (worth[target] + PROGRESS) * catchable * running * decisive * (1 + quietFor / HUNGER_TURNS);
}

function secondThoughts({ theirs, quietFor }: Outlook): number[] {
  const spell = Math.floor(quietFor / STALE_TURNS);
  if (spell === 0) return theirs.map(() => 1);
  const rng = seededRng('second thoughts', spell);
  return theirs.map(() => 1 - SECOND_THOUGHTS * fraction(rng));
}
