import { useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { Verdict } from '../../core/opponent.ts';
import { percent } from '../../core/percent.ts';
import { Button } from '../../kit/Button.tsx';
import { adviceOn } from '../table/advice.ts';
import { Notice } from '../table/BoardFrame.tsx';
import type { Sitting } from '../table/sitting.ts';
import type { LocalTable } from './LocalTable.ts';

const HINT_LEVEL = 5;

interface Hint {
  /** The decision that it was asked for, with which it lapses. */
  readonly decision: unknown;
  readonly verdict?: Verdict;
  readonly problem?: string;
}

export function useHint({ entry, view, seat, awaited, name }: Sitting, table: LocalTable) {
  // Seats can set up side by side, and then a decision outlasts what the other does.
  const ownLast = () => table.get().history.entries.findLast(({ actor }) => actor === seat) ?? seat;
  const decision = entry.game.inSetUp?.(view) ? ownLast() : view;
  const [asked, setAsked] = useState<Hint | null>(null);
  const hint = asked?.decision === decision ? asked : null;

  async function ask() {
    setAsked({ decision });
    const answer = await table.thinker.weigh(view, { level: HINT_LEVEL, seed: 0 }).then(
      ([verdict]) => ({ verdict }),
      (error) => ({ problem: messageOf(error) }),
    );
    setAsked((current) => (current?.decision === decision ? { decision, ...answer } : current));
  }

  const button = (
    <Button tone="quiet" icon="hint" iconOnly disabled={!awaited.includes(seat)} onClick={ask}>
      Hint
    </Button>
  );
  const notice = hint && (
    <Notice tone={hint.problem ? 'bad' : 'plain'} onDismiss={() => setAsked(null)}>
      {hint.problem && `No hint: ${hint.problem}`}
      {!hint.problem && !hint.verdict && 'Thinking…'}
      {hint.verdict && (
        <p>
          <strong>Hint:</strong> {adviceOn(entry.words, view, hint.verdict.action, name)}{' '}
          <span className="soft">Your chances then: about {percent(hint.verdict.win)}.</span>
        </p>
      )}
    </Notice>
  );
  return { button, notice, suggestion: hint?.verdict?.action };
}
