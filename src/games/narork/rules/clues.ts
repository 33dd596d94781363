import { SPY, strength } from './cards.ts';
import type { Deed } from './events.ts';
import { fitLastBuild, learn, narrow } from './knowledge.ts';
import { blockedOn, inSight, reach } from './reach.ts';
import { distance } from './squares.ts';
import { type State, standing } from './state.ts';

type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

/** What an onlooker can work out from a deed, beyond the cards it turns up. No face-down card is read here. */
export function deduce(state: State, deed: Deed): State {
  switch (deed.type) {
    case 'built':
      return fromBuilding(state, deed);
    case 'destroyed':
      return fromDestroying(state, deed);
    case 'spied':
      return fromSpying(state, deed);
    case 'struck':
      return state.rules.strikes === 'all' ? fromHoldingFire(state, deed) : state;
    default:
      return state;
  }
}

function fromBuilding(state: State, { seat, stone, added, pile }: DeedOf<'built'>): State {
  return learn(state, seat, stone, (known) => {
    // The earlier build has its last say, given this one, before it is forgotten.
    const lastBuild = { pile: pile - added, added };
    const latest = fitLastBuild({ ...known, lastBuild });
    return { ...fitLastBuild({ ...latest, lastBuild: known.lastBuild }), lastBuild };
  });
}

function fromDestroying(state: State, { seat, by, removed, pile }: DeedOf<'destroyed'>): State {
  const axes = by.map(({ stone }) => state.sides[seat - 1].stones[stone - 1].known.possible.axe);
  const fits = (sum: number) => (pile === 0 ? sum >= removed : sum === removed);
  return by.reduce((next, { stone }, i) => {
    const others = sumsOf(axes.toSpliced(i, 1));
    return learn(next, seat, stone, (known) =>
      narrow(known, 'axe', (axe) => others.some((sum) => fits(sum + strength(axe)))),
    );
  }, state);
}

function sumsOf(axes: readonly (readonly number[])[]): number[] {
  return axes.reduce<number[]>(
    (sums, values) => [...new Set(sums.flatMap((sum) => values.map((axe) => sum + strength(axe))))],
    [0],
  );
}

/** The spy is found out when only one stone could have done it. */
function fromSpying(state: State, { seat, target }: DeedOf<'spied'>): State {
  const blocked = blockedOn(state);
  const suspects = standing(state, seat)
    .filter(({ known }) => known.possible.spy.includes(SPY))
    .map(({ number, square, known }) => ({
      number,
      speeds: known.possible.speed.filter((speed) => reach(square, speed, blocked).includes(target.square)),
    }))
    .filter(({ speeds }) => speeds.length > 0);
  if (suspects.length !== 1) return state;
  const [{ number, speeds }] = suspects;
  return learn(state, seat, number, (known) => {
    const spy = narrow(known, 'spy', (value) => value === SPY);
    return narrow(spy, 'speed', (speed) => speeds.includes(speed));
  });
}

/** Where every stone must strike, one that had a clear line and did not has no rifle that long. */
function fromHoldingFire(state: State, { seat, target, hits }: DeedOf<'struck'>): State {
  const blocked = blockedOn(state);
  return standing(state, seat)
    .filter(
      ({ number, square }) =>
        !hits.some((hit) => hit.stone === number) && inSight(square, target.square, blocked),
    )
    .reduce(
      (next, { number, square }) =>
        learn(next, seat, number, (known) =>
          narrow(known, 'rifle', (rifle) => rifle < distance(square, target.square)),
        ),
      state,
    );
}
