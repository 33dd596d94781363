import { memo } from 'react';
import { LIGHT } from '../../rules/index.ts';
import { Pebble } from '../art/Pebble.tsx';
import { Twigs } from '../art/Twigs.tsx';
import { Tally } from './Piles.tsx';

/** How to read a stone, shown while none is selected. `news` is the last action, since a phone hides the log. */
export const Legend = memo(function Legend({ news }: { news: string | null }) {
  return (
    <div className="narork-legend">
      <svg
        viewBox="-125 -38 250 76"
        role="img"
        aria-label="A stone shows its number, a pip for each card, its Helmet and Spear where known, and the sticks under it."
      >
        <Twigs count={3} salt={1} />
        <Pebble seat={LIGHT} number={7} count={4} helmet={5} spear={3} />
        <Tally x={0} y={0} count={3} />
        <path d="M-46-20l35 6M-46 19h16M46-20H31M46 19H31" stroke="#d2ad62" />
        <g className="narork-legend-words">
          <text x="-50" y="-16" textAnchor="end">
            Cards
          </text>
          <text x="-50" y="23" textAnchor="end">
            Helmet
          </text>
          <text x="50" y="-16">
            Sticks
          </text>
          <text x="50" y="23">
            Spear
          </text>
        </g>
      </svg>
      <p className="narork-tip">
        A stone falls when the blows on it reach its Helmet plus its sticks. Tap any stone to see what is
        known of it.
      </p>
      {news && <p className="narork-news">{news}</p>}
    </div>
  );
});

/** How to read the threat overlay. */
export function ThreatKey() {
  return (
    <ul className="narork-key" aria-label="Key to the threats">
      <li>
        <i data-sign="sure">5</i>Can be hit, for at most this much
      </li>
      <li>
        <i data-sign="hidden">2</i>Only a hidden Rifle could hit here
      </li>
      <li>
        <i data-sign="warning">!</i>Can fall now; with a “?”, it might
      </li>
    </ul>
  );
}
