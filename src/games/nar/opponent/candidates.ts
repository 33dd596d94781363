import type { Plan } from './plans.ts';

/** How many playouts the network's value of a plan is worth. */
const PRIOR_DEALS = 6;
/** A plan drops out when it is this many standard errors short of beating the leader. */
const CONFIDENCE = 2;
/** Two plans may fare alike in every deal but a rare one, so their gap's error allows for one swing of this size. */
const UNSEEN_SWING = 0.2;

export interface Candidate extends Plan {
  readonly results: number[];
  win: number;
}

/** Plans that are tried on the same deals with the same later cards, until the poorer ones drop out. */
export class Candidates {
  /** Best first. */
  remaining: Candidate[];
  /** `share` is the candidate's value over the leader's, when it dropped out. */
  private readonly eliminated: { candidate: Candidate; leader: Candidate; share: number }[] = [];

  /** The plans come best first. */
  constructor(plans: readonly Plan[]) {
    this.remaining = plans.map((plan) => ({ ...plan, results: [], win: plan.prior }));
  }

  /** An action with which every remaining plan can start. Choosing among them can then wait. */
  get sharedFirst(): number | undefined {
    const [leader, ...rest] = this.remaining;
    return leader.firsts.find((action) => rest.every(({ firsts }) => firsts.includes(action)));
  }

  /** Drops every candidate that is unlikely to be more than `tolerance` better than the leader. */
  eliminate(tolerance: number): void {
    this.rank();
    const [leader, ...rest] = this.remaining;
    this.remaining = [leader];
    for (const candidate of rest) {
      const upperBound = candidate.win - leader.win + CONFIDENCE * errorOfGap(candidate, leader);
      if (upperBound > tolerance) this.remaining.push(candidate);
      else
        this.eliminated.push({ candidate, leader, share: leader.win === 0 ? 0 : candidate.win / leader.win });
    }
  }

  /** Every plan, best first. Those that dropped out keep their distance from the one that beat them. */
  ranking(): Candidate[] {
    this.rank();
    const eliminated = this.eliminated.toReversed();
    for (const { candidate, leader, share } of eliminated) candidate.win = leader.win * share;
    return [...this.remaining, ...eliminated.map(({ candidate }) => candidate)].sort((a, b) => b.win - a.win);
  }

  private rank(): void {
    for (const candidate of this.remaining) {
      const { prior, results } = candidate;
      candidate.win = (PRIOR_DEALS * prior + sum(results)) / (PRIOR_DEALS + results.length);
    }
    this.remaining.sort((a, b) => b.win - a.win);
  }
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;

export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
}

function errorOfGap({ results }: Candidate, leader: Candidate): number {
  const seen = standardError(results.map((result, index) => result - leader.results[index]));
  const error = Math.hypot(seen, UNSEEN_SWING / results.length);
  return error * Math.sqrt(results.length / (results.length + PRIOR_DEALS));
}
