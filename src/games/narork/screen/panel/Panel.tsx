import { memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { Button } from '../../../../kit/Button.tsx';
import { Choice } from '../../../../kit/fields.tsx';
import { rich } from '../../../../kit/rich.ts';
import { useFresh } from '../../../../kit/useFresh.ts';
import { formatNumber } from '../../../../text/format.ts';
import type { Naming } from '../../../../text/words.ts';
import {
  colourOf,
  DARK,
  type Event,
  enemyOf,
  LIGHT,
  leadOf,
  SEATS,
  STRATEGIES,
  stonesLeft,
  turnsLeft,
  type View,
  WINNING_LEAD,
} from '../../rules/index.ts';
import { suitName } from '../../words/cards.ts';
import { eventLine } from '../../words/log.ts';
import { Label, PEN, Pebble, Tally, Twigs } from '../art/shapes.tsx';
import { Token } from '../cards/Tile.tsx';
import { t } from '../messages.ts';
import type { Control } from '../play/control.ts';
import { Ledger, StoneCard } from './stones.tsx';
import './details.css';
import './ledger.css';

interface Props extends Pick<Control, 'inspected' | 'formation'> {
  readonly view: View;
  readonly showsThreats: boolean;
  /** The last action is told, since a phone hides the log. */
  readonly last: Event | undefined;
  readonly name: Naming;
}

/** The details that do not fit on a square. */
export function Panel({ view, inspected, formation, showsThreats, last, name }: Props) {
  const lastLine = last && view.phase === 'playing' && last.type !== 'placed' ? eventLine(last, name) : null;
  const [chosen, setChosen] = useFresh<Seat | null>(`${inspected?.seat} ${inspected?.stone.number}`, null);
  const listed = chosen ?? inspected?.seat ?? (view.seat || DARK);
  const current = inspected?.seat === listed ? inspected.stone.number : undefined;
  const key = showsThreats ? <ThreatKey /> : <Legend lastLine={lastLine} />;
  return (
    <section className="narork-panel narork-slab" aria-label={t('details')}>
      <div className="narork-details">
        {inspected ? <StoneCard view={view} {...inspected} /> : formation ? formationChoice(formation) : key}
      </div>
      <div className="narork-armies">
        <div className="narork-tabs">
          {SEATS.map((seat) => (
            <button key={seat} type="button" aria-pressed={seat === listed} onClick={() => setChosen(seat)}>
              {t(`${colourOf(seat)}Cards`)}
            </button>
          ))}
        </div>
        <Ledger seat={listed} stones={view.sides[listed - 1].stones} current={current} />
        <p className="narork-seen-key" aria-hidden="true">
          {t('seenKey')}
        </p>
      </div>
    </section>
  );
}

function formationChoice({ strategy, mirrored, choose }: NonNullable<Control['formation']>) {
  const options = STRATEGIES.map((value) => ({ value, label: t(value), about: t(`${value}Shape`) }));
  return (
    <div className="narork-formation">
      <Choice
        label={t('formation')}
        value={strategy}
        options={options}
        onChange={(to) => choose(to, mirrored)}
      />
      <Button aria-pressed={mirrored} onClick={() => choose(strategy, !mirrored)}>
        {t('mirror')}
      </Button>
    </div>
  );
}

const WORD = { fill: 'var(--ink)', fontSize: 13, fontWeight: 400 };

/** How to read a stone, shown while none is selected. */
const Legend = memo(function Legend({ lastLine }: { lastLine: string | null }) {
  return (
    <div className="narork-legend">
      <svg viewBox="-125 -38 250 76" direction="ltr" {...PEN} role="img" aria-label={t('legend')}>
        <Twigs count={3} seed={1} />
        <Pebble seat={LIGHT} number={7} count={4} helmet={5} spear={3} />
        <Tally count={3} />
        <path d="M-46-20l35 6M-46 19h16M46-20H31M46 19H31" stroke="#d2ad62" />
        <Label x="-50" y="-20" textAnchor="end" {...WORD} text={t('cards')} />
        <Label x="-50" y="19" textAnchor="end" {...WORD} text={suitName('helmet')} />
        <Label x="50" y="-20" textAnchor="start" {...WORD} text={t('sticks')} />
        <Label x="50" y="19" textAnchor="start" {...WORD} text={suitName('spear')} />
      </svg>
      <p className="narork-tip">{t('tip')}</p>
      {lastLine && <p className="narork-last-line">{lastLine}</p>}
    </div>
  );
});

/** How to read the threat overlay. */
function ThreatKey() {
  const signs = { sure: formatNumber(5), hidden: formatNumber(2), warning: '!' };
  return (
    <ul className="narork-key" aria-label={t('threatKey')}>
      {(['sure', 'hidden', 'warning'] as const).map((sign) => (
        <li key={sign}>
          <i data-sign={sign}>{signs[sign]}</i>
          {t(`${sign}Threat`)}
        </li>
      ))}
    </ul>
  );
}

const NOTCHES = Array.from({ length: 2 * WINNING_LEAD + 1 }, (_, i) => WINNING_LEAD - i);

/** The stones left and the lead, from the side of the `near` seat. */
export function Score({ view, near, name }: { view: View; near: Seat; name: Naming }) {
  const lead = leadOf(view, near);
  const side = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  const player = (seat: Seat, count = stonesLeft(view, seat)) => (
    <p className="narork-side" data-moving={!view.result && view.mover === seat}>
      <Token seat={seat} number={count} />
      <bdi aria-hidden="true">{name(seat)}</bdi>
      <span className="visually-hidden">{t('hasStones', { name: name(seat), count })}</span>
    </p>
  );
  return (
    <div className="narork-score">
      {player(near)}
      <div className="narork-lead">
        <div className="narork-notches" aria-hidden="true">
          {NOTCHES.map((notch) => (
            <i key={notch} data-here={notch === lead} />
          ))}
        </div>
        <p>
          {rich(t, 'lead', { side, lead: Math.abs(lead), winning: WINNING_LEAD, turns: turnsLeft(view) })}
        </p>
      </div>
      {player(enemyOf(near))}
    </div>
  );
}
