// The tables games: one play or cube action must lead at every depth, and in a rollout if the lead is narrow.
import { STRONGEST_LEVEL, USUAL_LEVEL } from '../../src/core/computer.ts';
import { BATCH_GAMES, type Choice } from '../../src/core/opponent.ts';
import { writeRecord } from '../../src/core/record/write.ts';
import { type State, type View, writePosition } from '../../src/games/nard/rules/index.ts';
import { evaluatorOf } from '../../src/study/analysis.ts';
import { inThisThread, rollOut } from '../../src/study/rollout.ts';
import { type Theme, themeOf } from '../../src/study/themes.ts';
import {
  type Candidate,
  type Finder,
  type Margins,
  reasonsFor,
  type Solution,
  type Split,
  solutionOf,
  split,
  splitAs,
  weigh,
} from './finder.ts';

const PLAY: Margins = { right: 0.01, wrong: 0.13 };
/** Engines differ more about the cube, whose stakes are doubled. */
const CUBE: Margins = { right: 0, wrong: 0.2 };
/** Past this gap, nobody would hesitate over the cube. */
const OBVIOUS_CUBE = 0.5;
/** Nobody thinks of doubling with less chance than this. */
const TEMPTING = 0.58;
/** The most of a gap that may lie in the chance of winning, for it to be about the mars. */
const MARS_GAP = 0.3;
const FEWEST_PLAYS = 4;
/** A play that leads by this much at two plies is not rolled out. */
const BEYOND_DOUBT = 0.2;
/** A short rollout, with its luck taken out, must find most of the gap again, and more than two standard errors of it. */
const ROLLED: Margins = { right: 0.02, wrong: 0.1 };
/** One batch is so noisy that half of that gap can pass by luck. */
const ROLLED_GAMES = 4 * BATCH_GAMES;

const marginsFor = (view: View) => (view.cubeDecision ? CUBE : PLAY);

export const tables: Finder<View> = {
  players: [{ level: 3 }, { level: 4 }],
  mostSteps: Infinity,
  patience: 1000,

  spot(candidate) {
    const { view, legal } = candidate;
    if (view.dice && legal.length < FEWEST_PLAYS) return null;
    return solve(candidate, split(weigh(candidate, USUAL_LEVEL), marginsFor(view)));
  },

  async confirm(candidate, { answers }) {
    const { opponent, position, seat, view } = candidate;
    const margins = marginsFor(view);
    if (!splitAs(answers, weigh(candidate, USUAL_LEVEL + 1), margins)) return null;
    const deep = splitAs(answers, weigh(candidate, STRONGEST_LEVEL), margins);
    // The strongest level has rolled a cube decision out already.
    if (!deep || view.cubeDecision) return solve(candidate, deep);
    if (deep.right[0].equity - deep.rival.equity >= BEYOND_DOUBT) return solve(candidate, deep);

    const options = { level: USUAL_LEVEL, games: ROLLED_GAMES, also: deep.rival.action };
    const { choices } = await rollOut(evaluatorOf(opponent), inThisThread(opponent), position, seat, options);
    const rolled = splitAs(answers, choices, ROLLED);
    return rolled && sureGap(rolled) > 0 ? solve(candidate, deep) : null;
  },

  /** The position alone, as the way to it makes no difference. */
  recordOf({ position }) {
    const { men, mover, dice, cube, cubeDecision } = position.state as State;
    const headers = {
      Game: position.game.id,
      Position: writePosition(men),
      ...(cube?.owner && { CubeValue: String(cube.value), CubeOwner: String(cube.owner) }),
    };
    const mayDouble = cube !== null && (cube.owner ?? mover) === mover;
    const lines = [
      `* first ${mover}`,
      cubeDecision === 'take' && `${mover} double`,
      dice && mayDouble && `${mover} throw`,
      dice && `* roll ${dice.join('-')}`,
    ];
    return `${writeRecord({ headers, actionLines: [] })}${lines.filter(Boolean).join('\n')}\n`;
  },
};

function sureGap({ right, rival }: Split): number {
  const { equity, error = 0 } = right.at(-1) as Choice;
  return equity - rival.equity - 2 * Math.hypot(error, rival.error ?? 0);
}

function solve(candidate: Candidate<View>, parted: Split | null): Solution | null {
  const theme = parted && (candidate.view.cubeDecision ? cubeTheme : playTheme)(candidate, parted);
  if (!parted || !theme) return null;
  const [best, played] = [parted.right[0].outcomes, parted.rival.outcomes];
  const outcomes = candidate.view.rules.mars && best && played ? { best, played } : undefined;
  return { ...solutionOf(parted, theme), outcomes };
}

function cubeTheme({ view }: Candidate<View>, { right: [best], rival }: Split): Theme | undefined {
  if (best.equity - rival.equity > OBVIOUS_CUBE) return undefined;
  return view.cubeDecision === 'take' ? 'take' : best.win >= TEMPTING ? 'double' : undefined;
}

function playTheme(candidate: Candidate<View>, parted: Split): Theme | undefined {
  const codes = reasonsFor(candidate, parted).map(({ code }) => code);
  const [best, { rival }] = [parted.right[0], parted];
  // Any strong play changes the chances of a mars. They are the theme only where they make most of the gap.
  const isAboutMars = 2 * (best.win - rival.win) < MARS_GAP * (best.equity - rival.equity);
  const mars = codes.find((code) => themeOf(code) === 'mars');
  if (!mars || !isAboutMars) return codes.map(themeOf).find((theme) => theme !== 'mars');
  const win = candidate.entry.game.id === 'backgammon' ? 'Gammon' : 'Mars';
  return mars === 'marsChance' ? `win${win}` : `save${win}`;
}
