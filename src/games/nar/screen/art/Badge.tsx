import type { CSSProperties } from 'react';
import type { Modifier } from '../../rules/index.ts';

export function Badge({ modifier, style }: { modifier: Modifier; style?: CSSProperties }) {
  return (
    <span className="nar-badge" data-modifier={modifier} style={style}>
      {modifier}
    </span>
  );
}

/** What the three badges mean, by the suit of the card on top. */
export function BadgeLegend() {
  return (
    <ul className="nar-legend">
      <li>
        <Badge modifier="A" /> Beats it: amplify
      </li>
      <li>
        <Badge modifier="N" /> Is beaten: negate
      </li>
      <li>
        <Badge modifier="R" /> Same colour: reverse
      </li>
    </ul>
  );
}
