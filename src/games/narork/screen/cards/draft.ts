import { type Rng, seededRng } from '../../../../core/rng.ts';
import { preference } from '../../../../kit/preferences.ts';
import {
  equipAction,
  formatAction,
  type Loadout,
  loadoutOf,
  presetLoadout,
  STRATEGIES,
  type Strategy,
  type View,
  whyNot,
} from '../../rules/index.ts';
import { actionIn } from '../props.ts';

/** A hand being shared out. It is always legal, so that Ready always works. */
export interface Draft {
  readonly loadout: Loadout;
  readonly strategy: Strategy;
  /** Stone numbers. */
  readonly locked: readonly number[];
}

/** The strategy, the locked stones and the action, so that a reload does not lose the work. */
const stored = preference<string[]>('narork-draft-1', []);

export function storeDraft(draft: Draft | null): void {
  stored.set(draft ? [draft.strategy, draft.locked.join(' '), formatAction(equipAction(draft.loadout))] : []);
}

export function firstDraft(view: View): Draft {
  const [named, locked, text] = stored.get().map(String);
  const strategy = STRATEGIES.find((known) => known === named);
  const action = actionIn(text);
  if (strategy && action?.type === 'equip' && !whyNot(view, view.seat, action)) {
    return { loadout: loadoutOf(action), strategy, locked: locked.split(' ').map(Number).filter(Boolean) };
  }
  const rng = seededRng('draft', ...(view.sides[view.seat - 1].hand ?? []));
  return redealt(view, { loadout: [], strategy: STRATEGIES[0], locked: [] }, rng);
}

export function redealt(view: View, draft: Draft, rng: Rng): Draft {
  const kept = draft.loadout.map((gear, i) => (draft.locked.includes(i + 1) ? gear : null));
  return {
    ...draft,
    loadout: presetLoadout(view.sides[view.seat - 1].hand ?? [], draft.strategy, rng, kept),
  };
}
