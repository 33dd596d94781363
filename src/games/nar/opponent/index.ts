import type { LoadOpponent, Opponent, Thinking, Verdict } from '../../../core/opponent.ts';
import { nar, type View } from '../rules/index.ts';
import { spell } from './compact/actions.ts';
import { worldOf } from './compact/convert.ts';
import { GreedyJudge } from './greedy.ts';
import { OnePly } from './one-ply.ts';

const greedy = new OnePly(new GreedyJudge());

function choose(view: View, { rng }: Thinking): Verdict {
  const world = worldOf(nar.imagine(view, rng));
  const action = greedy.choose(world);
  return { action: spell(action), win: greedy.valueAfter(world, action) };
}

function weigh(view: View, { rng }: Thinking): Verdict[] {
  const world = worldOf(nar.imagine(view, rng));
  greedy.list.fill(world);
  return greedy.list
    .toArray()
    .map((action) => ({ action: spell(action), win: greedy.valueAfter(world, action) }))
    .sort((a, b) => b.win - a.win);
}

function acceptsTie(view: View, { rng }: Thinking): boolean {
  if (view.players[view.seat - 1].status !== 'in') return true;
  const world = worldOf(nar.imagine(view, rng));
  return greedy.judge.value(world, view.seat - 1) < 1 / world.playerCount;
}

const opponent: Opponent<View> = { choose, weigh, acceptsTie };

export const loadOpponent: LoadOpponent = async () => opponent;
