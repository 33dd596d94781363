import { type CSSProperties, memo } from 'react';
import { Flattened } from '../../../../kit/Flattened.tsx';
import { Icon } from '../../../../kit/Icon.tsx';
import { rankOf, SUITS } from '../../rules/cards.ts';
import type { Defence } from '../../rules/defences.ts';
import type { Modifier, Suit } from '../../rules/index.ts';
import { ranksText } from '../../words/cards.ts';
import { t } from '../messages.ts';
import { CAP_PATH, INKS, PIP_PATHS } from './paths.ts';

type PipProps = Record<'x' | 'y' | 'size', number> & { suit: Suit; inverted?: boolean };

export function Pip({ suit, x, y, size, inverted }: PipProps) {
  const scale = (inverted ? -size : size) / 100;
  return <path d={PIP_PATHS[suit]} fill={INKS[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

/** Relative, so that it can be moved without a transform. */
export const SHIELD_PATH = 'm10 1l8.5 3v7c0 6-4.5 9.5-8.5 11-4-1.5-8.5-5-8.5-11v-7z';
const OVERLAP = 5;

/** One shield for each level of a defence, with the rank that gives it. */
export function Shield({ defence }: { defence: Defence | undefined }) {
  if (!defence) return null;
  const behind = Array.from({ length: defence.level }, (_, i) => i * OVERLAP).reverse();
  return (
    <svg className="nar-shield" viewBox={`0 0 ${20 + behind[0]} 23`} aria-hidden="true">
      {behind.map((x) => (
        <path key={x} d={`M${x} 0${SHIELD_PATH}`} />
      ))}
      <text x="10" y="14.5">
        {ranksText([rankOf(defence.card)])}
      </text>
    </svg>
  );
}

export function Badge({ modifier, style }: { modifier?: Modifier | null; style?: CSSProperties }) {
  if (!modifier) return null;
  return (
    <span className="nar-badge" data-modifier={modifier} translate="no" style={style}>
      {modifier}
    </span>
  );
}

/** What the three badges mean, by the suit of the card on top. */
export function BadgeLegend() {
  return (
    <ul className="nar-legend">
      {(['A', 'N', 'R'] as const).map((modifier) => (
        <li key={modifier}>
          <Badge modifier={modifier} /> {t(`legend.${modifier}`)}
        </li>
      ))}
    </ul>
  );
}

const RADIUS = 34;

/** Each suit points at the one that it beats. */
export const SuitRing = memo(function SuitRing() {
  return (
    <svg className="nar-ring" viewBox="-50 -50 100 100" aria-hidden="true">
      <Flattened>
        <circle r={RADIUS} fill="#06261a" fillOpacity="0.55" stroke="#e2b95c" strokeWidth="2" />
        {SUITS.map((suit, i) => {
          const x = RADIUS * Math.sin((i * Math.PI) / 2);
          const y = -RADIUS * Math.cos((i * Math.PI) / 2);
          return (
            <g key={suit}>
              <path d="M-4-40l11 6.5-11 6z" fill="#f3d68a" transform={`rotate(${45 + 90 * i})`} />
              <circle cx={x} cy={y} r="15" fill="#fffaf0" stroke="#b98c35" />
              <Pip suit={suit} x={x} y={y} size={20} />
            </g>
          );
        })}
        <text y="4">{t('beats')}</text>
      </Flattened>
    </svg>
  );
});

/** `reveals` marks an action that shows something hidden, and so cannot be undone. */
export type TagProps = { text: string; kind?: 'use' | 'danger'; reveals?: boolean };

export function Tag({ text, kind, reveals }: TagProps) {
  return (
    <span className="nar-tag" data-kind={kind ?? 'note'}>
      {reveals && <Icon name="eye" />}
      {text}
    </span>
  );
}

/** The mark printed on the cloth in an empty place. */
export function CapMark() {
  return (
    <svg className="nar-cap" viewBox="-55 -55 110 100" aria-hidden="true">
      <path d={CAP_PATH} />
    </svg>
  );
}
