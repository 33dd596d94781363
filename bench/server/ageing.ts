import { entryOf } from '../../src/catalogue/games.ts';
import { randomAction } from '../../src/core/position.ts';
import { seededRng } from '../../src/core/rng.ts';
import { median, rounded } from '../measure.ts';
import type { Running } from '../processes.ts';
import { atOnce, openNarhall, type Pair, type Seat } from './clients.ts';

const TABLES = 8;
const YOUNG = 20;
const OLD = 2000;
const TURNS_TIMED = 50;

const { game } = entryOf({ id: 'narork' });
const rng = seededRng('set-up');

function isMove(action: string): boolean {
  return action.startsWith('move ');
}

/** Plays one more turn and times it. Each side moves a stone to and fro, so that only the game's age changes. */
type Turn = () => Promise<number>;

function moverOf({ mover }: Pair): Seat {
  if (!mover) throw new Error('The game ended early.');
  return mover;
}

async function gameAtTurn({ url }: Running, turn: number): Promise<Turn> {
  const pair = await openNarhall(url, game.id);
  for (let seat = moverOf(pair); !seat.legal.some(isMove); seat = moverOf(pair)) {
    await pair.play(seat, seat.legal.includes('keep') ? 'keep' : randomAction(game, seat.view, rng));
  }
  const back = new Map<Seat, string>();
  const playTurn = () => {
    const seat = moverOf(pair);
    const action = seat.legal.find((legal) => legal === back.get(seat)) ?? seat.legal.filter(isMove)[0];
    const [, from, to] = action.split(' ');
    back.set(seat, `move ${to} ${from}`);
    return pair.play(seat, action);
  };
  for (let played = 0; played < turn; played++) await playTurn();
  return playTurn;
}

/** Times single Narork actions from turn 20 and from turn 2,000, by turns, so that both meet the same machine. */
export async function measureAgeing(server: Running) {
  const old = await atOnce(TABLES, () => gameAtTurn(server, OLD));
  const young = await atOnce(TABLES, () => gameAtTurn(server, YOUNG));
  const atYoung: number[] = [];
  const atOld: number[] = [];
  for (let timed = 0; timed < TABLES * TURNS_TIMED; timed++) {
    atYoung.push(await young[timed % TABLES]());
    atOld.push(await old[timed % TABLES]());
  }
  const [turn20Ms, turn2000Ms] = [median(atYoung), median(atOld)];
  return {
    turn20Ms: rounded(turn20Ms),
    turn2000Ms: rounded(turn2000Ms),
    growth: rounded(turn2000Ms / turn20Ms),
  };
}
