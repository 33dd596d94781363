import {
  type Blow,
  enemyOf,
  formatAction,
  gearIn,
  hitValue,
  NONE,
  narork,
  sticksOn,
  stoneOn,
  strength,
  type View,
} from '../../rules/index.ts';

export interface Strike {
  readonly action: string;
  readonly removes: boolean;
  /** The sum of the values of the cards that it would turn face up. */
  readonly shown: number;
}

/** The strikes open to the seat, best first: those that remove the target, then those that show least. */
export function strikesOf(view: View): Strike[] {
  const target = view.target && stoneOn(view, enemyOf(view.seat), view.target);
  if (!target) return [];
  const defence = strength(target.known.possible.helmet[0]) + sticksOn(view, target.square);
  const strikes = narork.actions(view).flatMap((action) => {
    if (action.type !== 'strike') return [];
    const blows = action.blows.map((blow) => weighBlow(view, blow));
    const power = blows.reduce((sum, { value }) => sum + value, 0);
    const shown = blows.reduce((sum, blow) => sum + blow.shown, 0);
    return { action: formatAction(action), removes: power >= defence, shown };
  });
  return strikes.sort((one, other) => Number(other.removes) - Number(one.removes) || one.shown - other.shown);
}

function weighBlow(view: View, { square, weapon }: Blow): { value: number; shown: number } {
  const stone = stoneOn(view, view.seat, square);
  const card = stone ? gearIn(stone)[weapon] : NONE;
  const secret = stone !== undefined && stone.known.possible[weapon].length > 1;
  return { value: hitValue(weapon, card), shown: secret ? strength(card) : 0 };
}
