import { type Ability, type Effect, isDefence, type Modifier, stepsOf } from '../rules/effects.ts';
import { counted, RANK_NAMES } from './cards.ts';

export const MODIFIER_NAMES: Record<Modifier, string> = { N: 'negates', A: 'amplifies', R: 'reverses' };

/** Each ability at three lengths. `#` is a number, and `# card` or `# token` takes its plural. */
const WORDING: Record<Ability, readonly [brief: string, label: string, sentence: string]> = {
  gain: ['Gain #', 'Gain # token', 'Gain # token'],
  lose: ['Lose #', 'Lose # token', 'Lose # token'],
  'discard-field': ['Wreck #', 'Wreck # card on a rival field', 'Discard # card from an opponent’s field'],
  'discard-own-field': [
    'Wreck # own',
    'Rival wrecks # card here',
    'An opponent discards # card from this field',
  ],
  'break-defence': [
    'Break guard',
    'Break a rival’s guard',
    'Discard an opponent’s defending Six, Ten or King',
  ],
  'defend-discarders': [
    'Guard discarders',
    'Guard own discarders',
    'Defend this field’s discarding stacks against Twos',
  ],
  'discard-blind': ['Rival drops #', 'Rival drops # card', 'Discard # card blind from an opponent’s hand'],
  'discard-own-blind': ['Drop # blind', 'Drop # card blind', 'Discard # card blind from own hand'],
  draw: ['Draw #', 'Draw # card', 'Draw # card'],
  'discard-own-hand': ['Discard #', 'Discard # card', 'Choose and discard # card from own hand'],
  'defend-field': ['Guard field', 'Guard own field', 'Defend this field against Twos'],
  'defend-other-fields': [
    'Guard rival field',
    'Guard rival fields',
    'Defend every opponent’s field against Twos',
  ],
  'play-refuse': [
    'Salvage #',
    'Play # from refuse',
    'Play # card from the top of the refuse pile on own field',
  ],
  'give-refuse': [
    'Dump # on rival',
    'Play # from refuse on rival',
    'Play # card from the top of the refuse pile on an opponent’s field',
  ],
  'give-hand': [
    'Plant #',
    'Plant # card on a rival field',
    'Play # card from own hand on an opponent’s field',
  ],
  steal: ['Steal #', 'Steal and play # card', 'Play # card blind from an opponent’s hand on own field'],
  'play-deck': ['Flip #', 'Play # from the deck', 'Turn up # card from the deck and play on own field'],
  'defend-hand': [
    'Guard hand',
    'Guard own hand',
    'Defend own hand against Fours, reversed Eights and reversed Queens',
  ],
  'defend-other-hands': [
    'Guard rival hand',
    'Guard rival hands',
    'Defend every opponent’s hand against Fours, reversed Eights and reversed Queens',
  ],
  destroy: ['Rival −#', 'Rival loses # token', 'An opponent loses # token'],
  donate: ['Rival +#', 'Rival gains # token', 'An opponent gains # token'],
  'play-hand': ['Play # more', 'Play # more from hand', 'Play # more from own hand on own field'],
  'force-play': [
    'Force #',
    'Play # of a rival’s cards',
    'Play # card blind from an opponent’s hand on their field',
  ],
  'defend-tokens': ['Guard tokens', 'Guard own tokens', 'Defend own tokens against Jacks'],
  ward: ['Guard rival tokens', 'Guard a rival’s tokens', 'Defend one opponent’s tokens against Jacks'],
};

const LEVELS = ['', '', ' II', ' III'];

/** "Gain 2", for before-and-after lines. */
export function effectBrief(effect: Effect | null): string {
  return effect ? worded(effect, 0) + levelMark(effect) : 'No effect';
}

/** "Gain 2 tokens", for a stack on the table. */
export function effectLabel(effect: Effect | null): string {
  return effect ? worded(effect, 1) + levelMark(effect) : 'No effect';
}

/** The whole effect, without a full stop. */
export function effectSentence(effect: Effect | null): string {
  if (!effect) return 'No effect';
  const sentence = worded(effect, 2);
  if (effect.ability === 'break-defence') {
    return `${sentence} of level ${effect.power}${effect.power > 1 ? ' or less' : ''}`;
  }
  return levelMark(effect) ? `${sentence}, at level ${effect.power}` : sentence;
}

/** "reversed Eight" */
export function effectName({ rank, reversed }: Effect): string {
  return `${reversed ? 'reversed ' : ''}${RANK_NAMES[rank]}`;
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

function levelMark(effect: Effect): string {
  const levelCounts = effect.rank === '3' ? !effect.reversed : isDefence(effect);
  return levelCounts ? LEVELS[effect.power] : '';
}

function worded(effect: Effect, length: 0 | 1 | 2): string {
  const amount = Math.max(effect.power, stepsOf(effect));
  return WORDING[effect.ability][length].replace(/#(?: (card|token))?/, (_, noun?: string) =>
    noun ? counted(amount, noun) : `${amount}`,
  );
}
