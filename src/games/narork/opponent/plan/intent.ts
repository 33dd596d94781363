import { ARMY, OURS, THEIRS } from '../compact/field.ts';
import { CELLS, type Cell } from '../compact/grid.ts';
import { HELMET } from '../compact/kit.ts';
import { isKnown } from '../compact/sight.ts';
import { felled, type Turn } from '../compact/turns.ts';
import type { Temper } from '../styles.ts';
import { breachChance } from './breach.ts';
import { type Campaign, campaignFor } from './campaign.ts';
import { blockerOf, type Errand, errandsOf, progressOf } from './errands.ts';
import { Guard } from './guard.ts';
import type { Outlook } from './outlook.ts';
import { raidersOf } from './raiders.ts';
import { Shelter } from './shelter.ts';
import { Spying } from './spying.ts';

const AIMLESS_MOVE = -2;
const STEP_BACK = 5;
const MOST_STEP_BACK = 40;
const NUDGE_SCALE = 20;
const STILL_AHEAD = 0.8;
const STEP_BACK_TURNS = 12;
const POINTLESS = -25;
/** There is no passing. With nothing to do, cutting spare sticks is less harm than wandering off a fort. */
const MARK_TIME = -1;
const PROBE = 2;
const PROBE_TARGET = 6;
/** No plan is worth putting off a kill for. */
const KILL_NOW = 15;
const GUARDING = 0.25;
/** Leaving shelter counts in full, but seeking it only in part, or stones would drift away from the fight. */
const RETREAT = 0.3;
/** The share of a planned risk that is let through, and how many quiet turns it may wait for a spy. */
const DARING = 0.9;
const SCOUTING_TURNS = 40;
const NOTHING_NEW = 0.1;
const CUTTING = 0.3;
/** Sticks count for little to a stone that is about to walk on, or whose last pile the enemy cut down. */
const PASSING_THROUGH = 0.25;
const CUT_DOWN = 0.15;

/** What each turn does for our plans, beyond the stones that it wins or loses soon, in hundredths of a stone. */
export class Intent {
  readonly campaign: Campaign;
  private readonly outlook: Outlook;
  private readonly temper: Temper;
  private readonly shelter: Shelter;
  private readonly guard: Guard;
  private readonly spying: Spying;
  private readonly daring: number;
  private readonly errands: ReadonlyMap<number, Errand>;
  /** By stone: the errand that it stands in the way of. */
  private readonly holdingUp = new Map<number, Errand>();

  constructor(outlook: Outlook, temper: Temper, party: number) {
    this.outlook = outlook;
    this.temper = temper;
    const raiders = raidersOf(outlook);
    this.shelter = new Shelter(outlook, raiders);
    this.guard = new Guard(outlook, raiders);
    this.campaign = campaignFor(outlook, temper, this.guard, party);
    this.spying = new Spying(outlook, this.campaign, temper.curiosity);
    this.errands = errandsOf(outlook, this.campaign.siege, this.spying.errands);
    for (const errand of this.errands.values()) this.holdingUp.set(blockerOf(outlook, errand), errand);
    this.daring = DARING * (this.spying.forestallsRisk ? Math.min(1, outlook.quietFor / SCOUTING_TURNS) : 1);
  }

  of(turn: Turn): number {
    switch (turn.kind) {
      case 'move':
        return this.ofMove(turn.stone, turn.to);
      case 'build':
        return this.ofBuild(turn.stone);
      case 'destroy':
        return this.ofDestroy(turn.cell, turn.by);
      case 'attack':
        return this.ofAttack(turn.stone);
      case 'spy':
        return this.spying.gain[turn.stone] > NOTHING_NEW ? this.spying.gain[turn.stone] : POINTLESS;
    }
  }

  private ofMove(stone: number, to: Cell): number {
    const { outlook, shelter, guard, temper } = this;
    const from = outlook.field.cell[stone];
    const sheltered = temper.building * (shelter.lossAt(stone, from) - shelter.lossAt(stone, to));
    const safety =
      Math.min(sheltered, sheltered * RETREAT) - temper.guarding * GUARDING * guard.costOfMoving(stone, to);
    // Between steps that serve an errand equally well, safety decides.
    const nudge = Math.tanh(safety / NUDGE_SCALE);
    const errand = this.errands.get(stone);
    const progress = errand ? progressOf(outlook, errand, to, this.daring) : 0;
    let value = progress > 0 ? Math.max(progress + nudge, safety) : progress + AIMLESS_MOVE + safety;
    const held = this.holdingUp.get(stone);
    if (held)
      value = Math.max(
        value,
        held.urgency * (held.onward[to] >= held.onward[from] ? 1 : STILL_AHEAD) + nudge,
      );
    return value + this.stepBack(stone, to);
  }

  /** Going back where it came from costs more the longer that nothing has happened. */
  private stepBack(stone: number, to: Cell): number {
    const { clues, quietFor } = this.outlook;
    if (to !== clues[stone].previous || clues[stone].settledFor >= STEP_BACK_TURNS) return 0;
    return -Math.min(MOST_STEP_BACK, STEP_BACK + quietFor);
  }

  private ofBuild(stone: number): number {
    const { field, clues } = this.outlook;
    const cell = field.cell[stone];
    const saved = this.shelter.lossAt(stone, cell) - this.shelter.lossAt(stone, cell, field.buildable(stone));
    const errand = this.errands.get(stone);
    const walking = errand && errand.onward[cell] > 0;
    const besieged = field.neighbours[THEIRS * CELLS + cell] !== 0;
    const cutDown = besieged && clues[stone].settledFor > 0 && field.sticks[cell] < clues[stone].builtTo;
    return this.temper.building * saved * (walking ? PASSING_THROUGH : 1) * (cutDown ? CUT_DOWN : 1);
  }

  private ofDestroy(cell: Cell, by: readonly number[]): number {
    const { field, worth } = this.outlook;
    const occupant = field.at[cell];
    const taken = felled(field, cell, by);
    if (occupant < 0) return MARK_TIME;
    if (occupant < ARMY) {
      return MARK_TIME + this.shelter.lossAt(occupant, cell) - this.shelter.lossAt(occupant, cell, -taken);
    }
    const axes = by.reduce((sum, stone) => sum + field.axe[stone], 0);
    const chance = breachChance(this.outlook, occupant, field.power(OURS, cell), axes);
    return AIMLESS_MOVE + CUTTING * chance * (chance - this.killChance(occupant)) * worth[occupant];
  }

  private ofAttack(enemy: number): number {
    const { field, clues, beliefs } = this.outlook;
    if (isKnown(clues[enemy], HELMET)) return field.canFall(enemy) ? KILL_NOW : POINTLESS;
    const interest = enemy === this.campaign.siege?.target ? PROBE_TARGET : PROBE;
    return (
      this.temper.curiosity * interest * beliefs.doubt(enemy, HELMET) + KILL_NOW * this.killChance(enemy)
    );
  }

  private killChance(enemy: number): number {
    const { field, beliefs } = this.outlook;
    const spare = field.power(OURS, field.cell[enemy]) - field.sticks[field.cell[enemy]];
    return beliefs.expect(enemy, HELMET, (helmet) => (spare >= (helmet || 1) ? 1 : 0));
  }
}
