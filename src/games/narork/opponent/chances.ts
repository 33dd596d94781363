import { WINNING_LEAD } from '../rules/index.ts';
import { BARE_WORTH, type Outlook } from './plan/outlook.ts';

/** The weights of `featuresOf`, as `npm run train -- narork` fits them to games between levels 1 to 3. */
const WEIGHTS = [-3.45, -0.2, 1.78, -0.59, -1.04, -2.41];
const STONE = 100;
const QUIET_SCALE = 20;
/** About the turns that one removal takes in a quick game. */
const TURNS_PER_REMOVAL = 8;

/** Our expected score, if the next few turns win us `gain` hundredths of a stone. */
export function expectedScore(outlook: Outlook, gain = 0): number {
  const [win, loss] = [true, false].map((forUs) => chanceOf(outlook, forUs, gain));
  const overlap = Math.max(1, win + loss);
  return 0.5 + (win - loss) / (2 * overlap);
}

/** How many more of the other side's stones one side has to remove, if it loses none. */
export function removalsNeeded({ ours, theirs, lead }: Outlook, forUs: boolean): number {
  return forUs ? Math.min(WINNING_LEAD - lead, theirs.length) : Math.min(WINNING_LEAD + lead, ours.length);
}

export function hasTimeToWin(outlook: Outlook, forUs: boolean): boolean {
  return Math.ceil(outlook.pliesLeft / 2) >= removalsNeeded(outlook, forUs);
}

function chanceOf(outlook: Outlook, forUs: boolean, gain: number): number {
  if (!hasTimeToWin(outlook, forUs)) return 0;
  return logistic(WEIGHTS, featuresOf(outlook, forUs, gain));
}

export function logistic(weights: readonly number[], features: readonly number[]): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature, index) => sum + feature * weights[index], 0)));
}

/** What one side's chance of winning outright depends on. */
export function featuresOf(outlook: Outlook, forUs: boolean, gain = 0): number[] {
  const { worth, ours, theirs, quietFor, pliesLeft } = outlook;
  const [own, other, stones] = forUs ? [ours, theirs, gain / STONE] : [theirs, ours, -gain / STONE];
  const cards = (army: readonly number[]) =>
    army.reduce((sum, stone) => sum + worth[stone] - BARE_WORTH, 0) / STONE;
  const needed = removalsNeeded(outlook, forUs);
  const hurry = Math.min(TURNS_PER_REMOVAL, (TURNS_PER_REMOVAL * needed) / Math.max(1, pliesLeft / 2));
  return [
    1,
    needed - stones,
    cards(own) + Math.min(0, stones) / 2,
    cards(other) - Math.max(0, stones) / 2,
    Math.log1p(quietFor / QUIET_SCALE),
    hurry,
  ];
}
