import { decider } from '../../src/games/nar/opponent/compact/actions.ts';
import { Luck } from '../../src/games/nar/opponent/compact/luck.ts';
import { isChanceNext, perform, performChance } from '../../src/games/nar/opponent/compact/perform.ts';
import { World } from '../../src/games/nar/opponent/compact/world.ts';
import { GreedyJudge } from '../../src/games/nar/opponent/greedy.ts';
import { isOverFor, type Judge, OnePly, scoreOf } from '../../src/games/nar/opponent/one-ply.ts';
import { deal } from './deal.ts';

/** The mean score of a judge, one ply deep, against greedy players in every other seat. It shows progress. */
export function scoreAgainstGreedy(judge: Judge, players: number, games: number): number {
  const [learner, greedy] = [new OnePly(judge), new OnePly(new GreedyJudge())];
  const world = new World();
  const luck = new Luck();
  let total = 0;
  for (let game = 0; game < games; game++) {
    luck.restart(game);
    deal(world, { players, tokens: 5, goal: 10, doubleOpening: true }, luck);
    while (!isOverFor(world, 0)) {
      if (isChanceNext(world)) performChance(world, luck.card(world));
      else perform(world, (decider(world) === 0 ? learner : greedy).choose(world));
    }
    total += scoreOf(world, 0);
  }
  return total / games;
}
