import { resultOf, type Seen, viewOf } from '../../core/position.ts';
import type { GameNode } from '../../core/tree.ts';
import { rich } from '../../kit/rich.ts';
import { errorIn } from '../../study/cube.ts';
import { costOf, type Finding, gradeOf, isAboutMars } from '../../study/review.ts';
import { formatSignedPercent } from '../../text/format.ts';
import { eventsAfter, sentencesOf } from '../table/events.ts';
import { Badge, type BadgeProps } from '../table/Log.tsx';
import type { ReviewedGame } from './game.ts';
import { t } from './messages.ts';
import { Notation } from './Notation.tsx';
import { Reasons } from './Reasons.tsx';

/** Throws that move the chances less than this get no badge. */
const NOTABLE_LUCK = 0.1;

interface Props {
  readonly game: ReviewedGame;
  readonly findings: readonly Finding[];
  readonly node: GameNode;
  /** Those up to the node, as the chosen seat saw them. */
  readonly events: readonly Seen[];
}

/** What the review has to say of a position, and of what was done in it. */
export function Verdict({ game, findings: ofMainLine, node, events }: Props) {
  const { position, step } = node;
  // The board's prompt states the result.
  if (resultOf(position)) return null;

  const onMainLine = game.nodes[step] === node;
  const findings = onMainLine ? ofMainLine : [];
  const decision = findings[step]?.decision;
  const luck = findings[step - 1]?.luck;
  const thrown = luck && (
    <span className="soft">{t('throwWorth', { luck: formatSignedPercent(luck.luck) })}</span>
  );
  if (!decision) {
    const latest = sentencesOf({ ...game, events: eventsAfter(events, step - 1) }).join(' ');
    return (
      <p>
        {!onMainLine && <strong>{t('inVariation')}</strong>} {latest} {thrown}
      </p>
    );
  }

  const { seat, played, best, loss, win, cube } = decision;
  const grade = gradeOf(decision);
  const badge = grade && <Badge tone={grade} label={t(grade)} />;
  const praise = best === played ? 'bestChoice' : 'soundChoice';
  const blame = cube ? 'cubeError' : isAboutMars(decision) ? 'costInMars' : 'chancesFell';
  // Tables players read notation, which leaves room for the choices below.
  const named = (action: string) =>
    position.game.throws ? (
      <Notation action={action} />
    ) : (
      game.entry.words.action(viewOf(position, seat), action, game.name).replace(/\.$/, '')
    );
  const values = { name: game.name(seat), badge, win, before: win + loss, error: cube ? errorIn(cube) : '' };
  return (
    <>
      <p>
        {rich(t, grade ? blame : praise, values)} {thrown}
      </p>
      {grade && (
        <p>
          {rich(t, 'better', { advice: named(best) })} {rich(t, 'played', { advice: named(played) })}
        </p>
      )}
      {grade && <Reasons game={game} decision={decision} />}
    </>
  );
}

/** For the list of moves, by the step that each action led to. */
export function badgesOf(findings: readonly Finding[]): Map<number, BadgeProps> {
  const badges = new Map<number, BadgeProps>();
  for (const { step, decision, luck } of findings) {
    const grade = decision && gradeOf(decision);
    if (grade) {
      const [cost, cube] = [costOf(decision), decision.cube];
      const label = cube ? t('cubeBadge', { error: errorIn(cube), cost }) : t('slipBadge', { grade, cost });
      badges.set(step + 1, { tone: grade, label });
    }
    if (!luck || Math.abs(luck.luck) < NOTABLE_LUCK) continue;
    const label = t(luck.luck > 0 ? 'lucky' : 'unlucky', { luck: formatSignedPercent(luck.luck) });
    badges.set(step + 1, { tone: luck.luck > 0 ? 'lucky' : 'unlucky', label });
  }
  return badges;
}
