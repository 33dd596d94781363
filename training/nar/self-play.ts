import { DRAW, decider } from '../../src/games/nar/opponent/compact/actions.ts';
import { NONE } from '../../src/games/nar/opponent/compact/cards.ts';
import type { Luck } from '../../src/games/nar/opponent/compact/luck.ts';
import { isChanceNext, perform, performChance } from '../../src/games/nar/opponent/compact/perform.ts';
import { Phase, World } from '../../src/games/nar/opponent/compact/world.ts';
import type { NetworkJudge } from '../../src/games/nar/opponent/kernel.ts';
import { isOverFor, OnePly, scoreOf, shouldDrawFirst } from '../../src/games/nar/opponent/one-ply.ts';
import { deal, type Variant } from './deal.ts';
import type { Replay } from './replay.ts';

/** The share of decisions made at random, so that poor actions are valued too. */
const EXPLORING = 0.03;
const LATE_DRAWS = 0.01;
/** TD's lambda: how much of a target comes from the next position's target and not its value. */
const TRACE = 0.75;

interface Decision {
  readonly seat: number;
  /** Where the position after it is kept, if it is to be learnt. */
  readonly row: number;
  readonly bestValue: number;
  readonly explored: boolean;
}

/** Plays the network against itself, one ply deep, and keeps each seat's positions with their returns. */
export class SelfPlay {
  private readonly world = new World();
  private readonly judge: NetworkJudge;
  private readonly player: OnePly;
  private readonly replay: Replay;
  private readonly luck: Luck;

  constructor(judge: NetworkJudge, replay: Replay, luck: Luck) {
    this.judge = judge;
    this.player = new OnePly(judge);
    this.replay = replay;
    this.luck = luck;
  }

  /** Returns how many positions were kept. A game of three or four keeps none once only two are left. */
  play(variant: Variant): number {
    const { world, luck } = this;
    const decisions: Decision[] = [];
    deal(world, variant, luck);
    while (world.phase !== Phase.over) {
      if (isChanceNext(world)) performChance(world, luck.card(world));
      else if (shouldDrawFirst(world) && luck.fraction() > LATE_DRAWS) perform(world, DRAW);
      else decisions.push(this.decide());
    }
    return this.setTargets(decisions);
  }

  private decide(): Decision {
    const { world, luck, player, judge } = this;
    const seat = decider(world);
    const drawsLate = shouldDrawFirst(world);
    const isNaming = world.phase === Phase.target;
    player.list.fill(world);
    const best = player.weighListed(world);
    const chosen = drawsLate || luck.fraction() < EXPLORING ? luck.int(player.list.count) : best;
    perform(world, player.list.actions[chosen]);

    let row = NONE;
    if (!isOverFor(world, seat) && (world.seats === 2 || world.playerCount > 2)) {
      // The last action tried has left its inputs behind, unless it was looked beyond.
      if (chosen !== player.list.count - 1 || isNaming) judge.features.read(world, seat);
      row = this.replay.add(judge.features.inputs, judge.features.count);
    }
    return { seat, row, bestValue: player.values[best], explored: chosen !== best };
  }

  private setTargets(decisions: readonly Decision[]): number {
    const returns = Array.from({ length: this.world.seats }, (_, seat) => scoreOf(this.world, seat));
    let kept = 0;
    for (const { seat, row, bestValue, explored } of decisions.toReversed()) {
      if (row !== NONE) {
        this.replay.targets[row] = returns[seat];
        kept++;
      }
      // What followed a random action says nothing of the positions before it.
      returns[seat] = explored ? bestValue : TRACE * returns[seat] + (1 - TRACE) * bestValue;
    }
    return kept;
  }
}
