import {
  type Choice,
  type LoadOpponent,
  type Opponent,
  plainValue,
  type Thinking,
  type Verdict,
} from '../../../core/opponent.ts';
import type { View } from '../rules/index.ts';
import { expectedScore, outlookOf } from './chances.ts';
import { type Engine, loadEngine } from './engine.ts';
import { LEAST_ADVISING_LEVEL, LEVELS } from './levels.ts';
import { acceptsTie } from './offers.ts';
import { playScript } from './scripts/script.ts';
import { SCRIPTS } from './scripts/strategies.ts';
import { setUp } from './setup.ts';
import { CAREFUL, STYLES, type Style, WEIGHTS } from './styles.ts';
import { assess, choose, weigh } from './think.ts';

const EVEN = 0.5;

export const loadOpponent: LoadOpponent = async (_game, readAsset) => opponentOn(await loadEngine(readAsset));

export function opponentOn(engine: Engine): Opponent<View> {
  const advice = ({ level, rng }: Thinking) => ({
    level: { ...levelOf(Math.max(level, LEAST_ADVISING_LEVEL)), noise: 0 },
    weights: WEIGHTS,
    rng,
  });
  const assessed = (view: View, { rng }: Thinking) =>
    assess(engine, view, advice({ level: LEAST_ADVISING_LEVEL, rng }));
  const scoreAsItStands = (view: View) =>
    view.phase === 'playing' ? expectedScore(outlookOf(engine, view)) : EVEN;
  function score(view: View, thinking: Thinking): number {
    if (view.phase !== 'playing') return EVEN;
    const { outlook, gain } = assessed(view, thinking);
    return expectedScore(outlook, gain);
  }

  return {
    choose(view, thinking) {
      const { style = '', rng } = thinking;
      const script = SCRIPTS.get(style);
      if (script) return { action: playScript(script, view, rng), win: scoreAsItStands(view) };
      const [chosen, level] = [styleOf(thinking), levelOf(thinking.level)];
      if (view.phase !== 'playing') return setUp(view, engine.preparation, chosen, level, rng)[0];
      return choose(engine, view, { level, weights: { ...WEIGHTS, ...chosen.weights }, rng });
    },

    weigh(view, thinking, also) {
      const settings = advice(thinking);
      if (view.phase !== 'playing')
        return including(setUp(view, engine.preparation, CAREFUL, settings.level, settings.rng), also);
      return weigh(engine, view, settings, also);
    },

    value: (view, thinking) => plainValue(score(view, thinking)),

    acceptsTie(view, thinking) {
      if (view.phase !== 'playing' || view.result) return false;
      const { outlook, gain } = assessed(view, thinking);
      return acceptsTie(outlook, gain);
    },
  };
}

function levelOf(level: number) {
  const found = LEVELS[level - 1];
  if (!found) throw new Error(`Narork has levels 1 to ${LEVELS.length}, not ${level}.`);
  return found;
}

function styleOf({ style, level }: Thinking): Style {
  if (!style) return levelOf(level).style;
  const found = STYLES.get(style);
  if (!found) throw new Error(`Narork has no style "${style}".`);
  return found;
}

/** Ways to equip and place are not told apart, so another is valued like our own. */
function including(verdicts: Verdict[], also?: string): Choice[] {
  const listed = !also || verdicts.some(({ action }) => action === also);
  const all = listed ? verdicts : [...verdicts, { action: also, win: verdicts[verdicts.length - 1].win }];
  return all.map(({ action, win }) => ({ action, ...plainValue(win) }));
}
