import { type Choice, plainValue, type Verdict } from '../../../core/opponent.ts';
import { actionIn, formatAction, type View } from '../rules/index.ts';
import { expectedScore, type Outlook, outlookOf } from './chances.ts';
import type { Engine } from './engine.ts';
import { loopTest } from './loops.ts';
import { isLost, isStalled } from './offers.ts';
import { type Candidate, rank, type Settings, scoreOf } from './rank.ts';
import { strikesOf } from './strikes.ts';
import { actionOf, kindOf, squareOf, surelyRemoves, type Turn } from './turns.ts';

/** What showing one point of a hidden card costs, in bare stones. */
const SECRECY = 0.005;
const STRIKES_LISTED = 6;
/** A temper makes a turn seem to gain more than it does, so the chance that a level states counts only this share. */
const STATED_GAIN = 0.5;

export function choose(engine: Engine, view: View, settings: Settings): Verdict {
  if (view.target) {
    const [{ action, win }] = weighStrikes(engine, view, settings);
    return { action, win };
  }
  const { ranked } = rank(engine, view, { ...settings, isBarred: loopTest(engine, view) });
  const [{ turn, value }] = ranked;
  const outlook = outlookOf(engine, view);
  const win = scoreAfter(view, outlook, turn, STATED_GAIN * value);
  const verdict = { action: formatAction(actionOf(view, turn)), win };
  // An attack is seen through before anything is offered.
  if (kindOf(turn) === 'attack') return verdict;
  if (isLost(outlook, Math.max(...ranked.map((other) => other.value)))) return { ...verdict, resigns: 1 };
  return isStalled(outlook) ? { ...verdict, offersTie: true } : verdict;
}

/** The turns, or the strikes once a target is named, best first. `also` is among them however poor it is. */
export function weigh(engine: Engine, view: View, settings: Settings, also?: string): Choice[] {
  if (view.target) return weighStrikes(engine, view, settings, also);
  const outlook = outlookOf(engine, view);
  const { ranked, all, weigh } = rank(engine, view, settings, true);
  const [best] = ranked;
  function choiceOf(candidate: Candidate, action = formatAction(actionOf(view, candidate.turn))): Choice {
    const shortfall = Math.max(0, scoreOf(best) - scoreOf(candidate));
    return { action, ...plainValue(scoreAfter(view, outlook, candidate.turn, best.value - shortfall)) };
  }
  const choices = ranked.map((candidate) => choiceOf(candidate));
  const extra =
    !choices.some(({ action }) => action === also) && all.find(({ turn }) => stands(view, turn, also));
  if (extra) choices.push(choiceOf(weigh(extra), also));
  return choices.sort((one, other) => other.win - one.win);
}

/** Destroying with only some of the stones beside a pile is valued as if they all took part. */
function stands(view: View, turn: Turn, text?: string): boolean {
  const action = actionIn(text);
  if (action?.type === 'destroy') return kindOf(turn) === 'destroy' && squareOf(turn) === action.square;
  return formatAction(actionOf(view, turn)) === text;
}

function scoreAfter(view: View, outlook: Outlook, turn: Turn, gain: number): number {
  return outlook.sides[0].needed === 1 && surelyRemoves(view, turn) ? 1 : expectedScore(outlook, gain);
}

function weighStrikes(engine: Engine, view: View, settings: Settings, also?: string): Choice[] {
  const { outlook, gain } = assess(engine, view, settings);
  const endsIt = outlook.sides[0].needed === 1;
  return strikesOf(view)
    .filter(({ action }, place) => place < STRIKES_LISTED || action === also)
    .map(({ action, removes, shown }) => ({
      action,
      ...plainValue(removes && endsIt ? 1 : expectedScore(outlook, (removes ? gain : 0) - SECRECY * shown)),
    }));
}

/** How the game stands, whoever is to act, and what we can gain if it is our turn. */
export function assess(engine: Engine, view: View, settings: Settings): { outlook: Outlook; gain: number } {
  if (view.mover !== view.seat || view.result) return { outlook: outlookOf(engine, view), gain: 0 };
  const only = (turn: Turn) => !view.target || (kindOf(turn) === 'attack' && squareOf(turn) === view.target);
  const [{ value }] = rank(engine, view, settings, false, only).ranked;
  return { outlook: outlookOf(engine, view), gain: view.target ? Math.max(0, value) : value };
}
