import { Luck } from '../../src/games/nar/opponent/compact/luck.ts';
import { CROWD_INPUTS, DUEL_INPUTS, SEAT_INPUTS } from '../../src/games/nar/opponent/features.ts';
import { HIDDEN_UNITS, NetworkJudge, type Networks, weightsOf } from '../../src/games/nar/opponent/kernel.ts';
import { Replay } from './replay.ts';
import { SelfPlay } from './self-play.ts';
import { randomVariant } from './variants.ts';

export type Stage = 'duel' | 'crowd';

const BATCH = 1024;
const REPLAY_POSITIONS = 400_000;
const FIRST_RATES = { duel: 2e-3, crowd: 6e-4 };
const LAST_RATE = 2e-5;
const INPUT_SPREAD = 0.1;
/** Each of several opponents starts out mattering this much, against a lone one. */
const OPPONENT_SHARE = 0.5;

/** Teaches the two networks by self-play. Everything follows from the seed. */
export class Trainer {
  readonly judge: NetworkJudge;
  readonly luck = new Luck();
  private readonly networks: Networks;
  private readonly seed: number;
  private readonly learners: Record<Stage, number>;

  constructor(networks: Networks, seed: number) {
    const { kernel, duel, crowd } = networks;
    this.networks = networks;
    this.learners = { duel: kernel.createLearner(duel, BATCH), crowd: kernel.createLearner(crowd, BATCH) };
    this.judge = new NetworkJudge(networks);
    this.seed = seed;
    this.luck.restart(seed);
  }

  weights(stage: Stage): Float32Array {
    return weightsOf(this.networks.kernel, this.networks[stage]);
  }

  startDuelAtRandom(): void {
    const weights = this.weights('duel');
    const firstLayer = (DUEL_INPUTS + 1) * HIDDEN_UNITS[0];
    const hiddenSpread = Math.sqrt(3 / HIDDEN_UNITS[0]);
    for (let index = 0; index < weights.length; index++) {
      weights[index] = (this.luck.fraction() * 2 - 1) * (index < firstLayer ? INPUT_SPREAD : hiddenSpread);
    }
  }

  startCrowdFromDuel(): void {
    this.luck.restart(-this.seed);
    const [duel, crowd] = [this.weights('duel'), this.weights('crowd')];
    const [width] = HIDDEN_UNITS;
    const firstOpponent = DUEL_INPUTS - SEAT_INPUTS;
    const opponent = duel
      .slice(firstOpponent * width, DUEL_INPUTS * width)
      .map((weight) => weight * OPPONENT_SHARE);
    crowd.set(duel.subarray(0, firstOpponent * width));
    for (let input = firstOpponent; input < CROWD_INPUTS; input += SEAT_INPUTS)
      crowd.set(opponent, input * width);
    crowd.set(duel.subarray(DUEL_INPUTS * width), CROWD_INPUTS * width);
  }

  /** Yields the number of games played, after each one. The learning rate falls in a straight line. */
  *train(stage: Stage, games: number): Generator<number> {
    const firstRate = FIRST_RATES[stage];
    const replay = new Replay(REPLAY_POSITIONS);
    const selfPlay = new SelfPlay(this.judge, replay, this.luck);
    for (let game = 0; game < games; game++) {
      const players = stage === 'duel' ? 2 : 3 + (game % 2);
      const positions = selfPlay.play(randomVariant(players, this.luck));
      const rate = firstRate + ((LAST_RATE - firstRate) * game) / games;
      this.learn(stage, replay, positions, rate);
      yield game + 1;
    }
  }

  private learn(stage: Stage, replay: Replay, lessons: number, rate: number): void {
    const { judge, luck } = this;
    const network = this.networks[stage];
    const learner = this.learners[stage];
    const { learn } = this.networks.kernel;
    for (let lesson = 0; lesson < lessons; lesson++) {
      const row = luck.int(replay.size);
      const value = judge.run(network, replay.read(row, judge.features.inputs));
      learn(learner, value - replay.targets[row], rate);
    }
  }
}
