import { BAR, highest, holdingOver, menOn, POINTS, Rules } from './board';

/** The points from 3 to 9, which are the ones worth making. */
const BLOCKING_POINTS: u32 = 0x3f8;

/** What a side's next throw can do, summed over the 36 throws. */
export class Shots {
  static hits: i32 = 0;
  static doubleHits: i32 = 0;
  /** The pips that the opponent loses to the best hit. */
  static pips: i32 = 0;
  /** Throws that make a blocking point. */
  static points: i32 = 0;
}

/** The four counts of `Shots` for one throw, in fields of one number so that one addition sums them all. */
function tally(hit: u32, made: u32): u32 {
  const doubleHit = <u32>((hit & (hit - 1)) !== 0);
  return <u32>(hit !== 0) | (doubleHit << 6) | ((<u32>(made !== 0)) << 12) | (highest(hit) << 18);
}

function reachOfDoublet(men: u32, onBar: i32, open: u32, die: i32): u32 {
  let reach = ((onBar > 0 ? 1 << BAR : men) >> die) & open;
  let front = onBar > 0 && reach !== 0 ? men | reach : reach;
  for (let move = max(onBar, 1); move < Rules.doubletMoves; move++) {
    front = (front >> die) & open;
    reach |= front;
  }
  return reach;
}

/** Fills `Shots`, moving all of a side's men at once as a mask. */
export function countShots(side: usize, closed: u32, blots: u32): void {
  const men = holdingOver(side, 0) & POINTS;
  const made = holdingOver(side, 1);
  const onBar = menOn(side, BAR);
  const open = POINTS & ~closed;
  const starts: u32 = onBar > 0 ? 1 << BAR : men;
  const followers = onBar === 1 ? men : 0;
  const openAfterEntry = onBar > 1 ? 0 : open;
  const wanted = BLOCKING_POINTS & ~made;
  let total: u32 = 0;
  for (let die = 1; die <= 6; die++) {
    const one = (starts >> die) & open;
    const afterOne = one !== 0 ? one | followers : 0;
    for (let other = 1; other < die; other++) {
      const two = (starts >> other) & open;
      const afterTwo = two !== 0 ? two | followers : 0;
      const reach = one | two | (((afterOne >> other) | (afterTwo >> die)) & openAfterEntry);
      total += 2 * inline.always(tally(reach & blots, ((one & two) | (reach & men)) & wanted));
    }
    const reach = reachOfDoublet(men, onBar, open, die);
    total += inline.always(tally(reach & blots, reach & ((made >> die) | men) & wanted));
  }
  Shots.hits = total & 63;
  Shots.doubleHits = (total >> 6) & 63;
  Shots.points = (total >> 12) & 63;
  Shots.pips = total >> 18;
}
