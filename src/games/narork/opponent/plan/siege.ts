import { ARMY, EMPTY } from '../compact/field.ts';
import { type Cell, DIRECTIONS, STEPS } from '../compact/grid.ts';
import { AXES_ENOUGH, BLOWS_ENOUGH, breachChance } from './breach.ts';
import { type Outlook, riskAt } from './outlook.ts';
import { type Routes, TURN } from './routes.ts';

/** A square from which one of our stones would hit the target. */
export interface Post {
  readonly routes: Routes;
  readonly cell: Cell;
  /** One bit for the direction from the target. A stone there would block any other behind it. */
  readonly line: number;
  readonly blow: number;
  readonly axe: number;
  readonly cost: number;
  readonly risk: number;
}

export interface Siege {
  readonly target: number;
  readonly posts: readonly Post[];
  /** The expected gain, less the turns and the risks. */
  readonly value: number;
  /** The chance that it removes the target. */
  readonly chance: number;
}

/** A party under construction, as a list that shares its tail. */
interface Party {
  readonly post: Post | null;
  readonly rest: Party | null;
  readonly size: number;
  readonly lines: number;
  readonly blows: number;
  readonly axes: number;
  readonly cost: number;
  readonly survival: number;
}

const NOBODY: Party = { post: null, rest: null, size: 0, lines: 0, blows: 0, axes: 0, cost: 0, survival: 1 };
const POSTS_TRIED = 4;

/** The best way to surround one enemy with at most `mostStones`, if any is worth more than `toBeat`. */
export function bestSiege(
  outlook: Outlook,
  everyRoute: readonly Routes[],
  {
    target,
    prize,
    toBeat,
    mostStones,
  }: { target: number; prize: number; toBeat: number; mostStones: number },
): Siege | null {
  // Of all the parties with the same blows and axes, only the cheapest is kept.
  const cheapest = new Map<number, Party>([[0, NOBODY]]);
  for (const routes of everyRoute) {
    const posts = postsFor(outlook, routes, target, prize - toBeat);
    if (posts.length === 0) continue;
    for (const party of [...cheapest.values()]) {
      if (party.size < mostStones) enlarge(party, posts, cheapest, prize - toBeat);
    }
  }
  let best: Siege | null = null;
  for (const party of cheapest.values()) {
    const least: number = best?.value ?? toBeat;
    if (party.size === 0 || prize * party.survival - party.cost <= least) continue;
    const chance = party.survival * breachChance(outlook, target, party.blows, party.axes);
    const value = prize * chance - party.cost;
    if (value > least && chance > 0) best = { target, posts: postsOf(party), value, chance };
  }
  return best;
}

function enlarge(party: Party, posts: readonly Post[], cheapest: Map<number, Party>, budget: number): void {
  for (const post of posts) {
    const cost = party.cost + post.cost;
    if (cost >= budget || party.lines & post.line) continue;
    const blows = Math.min(BLOWS_ENOUGH, party.blows + post.blow);
    const axes = Math.min(AXES_ENOUGH, party.axes + post.axe);
    const key = blows * (AXES_ENOUGH + 1) + axes;
    if (cost >= (cheapest.get(key)?.cost ?? Infinity)) continue;
    const survival = party.survival * (1 - post.risk);
    cheapest.set(key, {
      post,
      rest: party,
      size: party.size + 1,
      lines: party.lines | post.line,
      blows,
      axes,
      cost,
      survival,
    });
  }
}

function postsOf({ post, rest }: Party): Post[] {
  return post && rest ? [...postsOf(rest), post] : [];
}

/** The stone's few cheapest posts beside the target, and its few cheapest at rifle range. */
function postsFor(outlook: Outlook, routes: Routes, target: number, budget: number): Post[] {
  const { field } = outlook;
  const { stone } = routes;
  const beside: Post[] = [];
  const afar: Post[] = [];
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    let cell = field.cell[target];
    let bestShot: Post | null = null;
    for (let length = 1; length <= Math.max(1, field.range[stone]); length++) {
      cell += STEPS[direction];
      if (field.at[cell] < EMPTY || field.at[cell] >= ARMY) break;
      const stays = field.at[cell] === stone;
      const cost = stays ? routes.toll[cell] - TURN : routes.outward[cell] + routes.absence;
      if (cost < (bestShot?.cost ?? budget)) {
        const [blow, axe] = length === 1 ? [field.blow[stone], field.axe[stone]] : [field.shot[stone], 0];
        const post = {
          routes,
          cell,
          line: 1 << direction,
          blow,
          axe,
          cost,
          risk: riskAt(outlook, stone, cell),
        };
        if (length === 1) beside.push(post);
        else bestShot = post;
      }
      if (field.at[cell] !== EMPTY && !stays) break;
    }
    if (bestShot) afar.push(bestShot);
  }
  return [...cheapestFew(beside), ...cheapestFew(afar)];
}

function cheapestFew(posts: Post[]): Post[] {
  return posts.sort((one, other) => one.cost - other.cost).slice(0, POSTS_TRIED);
}
