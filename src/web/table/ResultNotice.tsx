import { type ReactNode, useEffect } from 'react';
import type { Outcome } from '../../core/game.ts';
import { standingAfter } from '../../core/match.ts';
import { playSound } from '../../kit/sound.ts';
import { Notice } from './BoardFrame.tsx';
import type { Sitting } from './sitting.ts';

export function matchGoesOn({ entry, match, result }: Sitting): boolean {
  return match !== null && result !== null && !standingAfter(entry.game, match, result).over;
}

interface Props {
  readonly sitting: Sitting;
  readonly result: Outcome;
  /** A sentence on what follows. */
  readonly sequel?: string;
  readonly children: ReactNode;
}

export function ResultNotice({ sitting, result, sequel, children }: Props) {
  useEffect(() => playSound('end'), []);
  const { entry, name, own } = sitting;
  const title =
    result.winner === null ? 'A tie' : result.winner === own ? 'You win' : `${name(result.winner)} wins`;
  return (
    <div data-result>
      <Notice tone="good" title={title} actions={children}>
        <p>
          {entry.words.result(result, name)} {matchSentence(sitting, result)} {sequel}
        </p>
      </Notice>
    </div>
  );
}

function matchSentence({ entry, match, name }: Sitting, result: Outcome): string {
  if (!match) return '';
  const { score, over, winner } = standingAfter(entry.game, match, result);
  const scores = score.map((points, index) => `${name(index + 1)} ${points}`).join(', ');
  if (!over) return `The match to ${match.goal} stands at ${scores}.`;
  return winner === null
    ? `The match is tied after ${match.game} games: ${scores}.`
    : `${name(winner)} takes the match: ${scores}.`;
}
