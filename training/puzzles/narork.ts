// Narork: an action that comes out a stone ahead of every other, over many ways that the face-down cards could lie.
import { STRONGEST_LEVEL } from '../../src/core/computer.ts';
import { seededRng } from '../../src/core/rng.ts';
import {
  enemyOf,
  leadOf,
  narork as rules,
  type State,
  type View,
  WINNING_LEAD,
} from '../../src/games/narork/rules/index.ts';
import type { Theme } from '../../src/study/themes.ts';
import {
  type Candidate,
  type Finder,
  type Margins,
  MOST_ANSWERS,
  reasonsFor,
  solutionOf,
  splitAs,
  verbOf,
  weigh,
} from './finder.ts';
import { MaterialSearch } from './narork-material.ts';

/** The opponent, which also counts where the stones stand, must agree. */
const MARGINS: Margins = { right: 0.04, wrong: 0.08 };
const QUICK_WORLDS = 6;
const SEARCHES = [
  { turns: 2, worlds: 32 },
  { turns: 3, worlds: 6 },
];
/** A wrong action may be as good by luck, in at most this share of the worlds. */
const LUCKY = 1 / 6;

export const narork: Finder<View> = {
  players: [{ level: 2 }, { level: 3 }],
  mostSteps: 220,
  patience: 800,

  spot(candidate) {
    const { position, view } = candidate;
    if (view.phase !== 'playing' || view.target) return null;
    const { lead, answers } = search(position.state as State, view, 2, MOST_ANSWERS);
    if (answers.length > MOST_ANSWERS || new Set(answers.map(ideaOf)).size > 1) return null;
    if (!holds(candidate, answers, 2, QUICK_WORLDS)) return null;
    return { answers, theme: themeOf(view, answers[0], lead), rival: '', gap: 0 };
  },

  confirm(candidate, { answers, theme }) {
    if (!SEARCHES.every(({ turns, worlds }) => holds(candidate, answers, turns, worlds))) return null;
    const parted = splitAs(answers, weigh(candidate, STRONGEST_LEVEL - 1), MARGINS);
    const [reason] = parted ? reasonsFor(candidate, parted) : [];
    const isSure = verbOf(answers[0]) !== 'attack' || Object(reason).certainty === 'sure';
    return parted && reason && isSure ? solutionOf(parted, theme) : null;
  },
};

/** The kind of action and the stone or square that it is about. */
const ideaOf = (action: string) => action.split(' ', 2).join(' ');

function search(world: State, view: View, turns: number, most?: number) {
  const { lead, actions } = new MaterialSearch(world).best(rules.actions(view), turns, most);
  return { lead, answers: actions.map(rules.format) };
}

function themeOf(view: View, answer: string, lead: number): Theme {
  const [verb, now] = [verbOf(answer), leadOf(view, view.seat)];
  if (verb === 'attack') return now + 1 === WINNING_LEAD ? 'finishing' : 'capture';
  if (verb === 'destroy') return 'breakFort';
  return verb === 'build' ? 'digIn' : lead > now ? 'trap' : 'rescue';
}

/** Whether the answers are best in every world, and nothing else is in more than a few. */
function holds(
  { view }: Candidate<View>,
  answers: readonly string[],
  turns: number,
  worlds: number,
): boolean {
  const rng = seededRng('worlds', turns);
  const lucky = new Map<string, number>();
  for (let count = 0; count < worlds; count++) {
    const world = rules.imagine(view, rng);
    const best = search(count % 2 === 0 ? withBestHelmets(world, view) : world, view, turns).answers;
    if (!answers.every((answer) => best.includes(answer))) return false;
    for (const action of best) if (!answers.includes(action)) lucky.set(action, (lucky.get(action) ?? 0) + 1);
    if (Math.max(0, ...lucky.values()) > LUCKY * worlds) return false;
  }
  return true;
}

/** The search sees every helmet. Against the highest that each could be, it cannot gain by that. */
function withBestHelmets(world: State, { seat }: View): State {
  const index = enemyOf(seat) - 1;
  const stones = world.sides[index].stones.map((stone) => ({
    ...stone,
    cards: { ...stone.cards, helmet: Math.max(...stone.known.possible.helmet) },
  }));
  return { ...world, sides: world.sides.with(index, { ...world.sides[index], stones }) };
}
