import { useState } from 'react';
import type { Verdict } from '../../core/opponent.ts';
import { percent } from '../../core/percent.ts';
import { Button } from '../../kit/Button.tsx';
import type { Thinker } from '../computer/Thinker.ts';
import { messageOf } from '../shell/errors.ts';
import { adviceOn } from '../table/advice.ts';
import { Notice } from '../table/BoardFrame.tsx';
import type { Sitting } from '../table/sitting.ts';

const HINT_LEVEL = 5;

interface Hint {
  /** The very view that it was asked for; it lapses with that view. */
  readonly view: unknown;
  readonly verdict?: Verdict;
  readonly problem?: string;
}

export function useHint({ entry, view, seat, awaited, name }: Sitting, thinker: Thinker) {
  const [asked, setAsked] = useState<Hint | null>(null);
  const hint = asked?.view === view ? asked : null;

  async function ask() {
    setAsked({ view });
    const answer = await thinker.weigh(view, { level: HINT_LEVEL, seed: 0 }).then(
      ([verdict]) => ({ verdict }),
      (error) => ({ problem: messageOf(error) }),
    );
    setAsked((current) => (current?.view === view ? { view, ...answer } : current));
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
