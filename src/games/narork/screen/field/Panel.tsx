import type { Seat } from '../../../../core/game.ts';
import { Button } from '../../../../kit/Button.tsx';
import { Choice } from '../../../../kit/fields.tsx';
import { DARK, SEATS, STRATEGIES, type View } from '../../rules/index.ts';
import { capitalised, colourOf } from '../../words/terms.ts';
import { Ledger } from '../cards/Ledger.tsx';
import { StoneCard } from '../cards/StoneCard.tsx';
import type { Control } from '../play/control.ts';
import type { Placing } from '../play/usePlacing.ts';
import { useFresh } from '../useFresh.ts';
import { Legend } from './Legend.tsx';

const SHAPES = {
  advancing: 'A block in the centre, with the strongest in front.',
  striking: 'The raiders in front, with two out on the wings.',
  castling: 'Two rows against an edge, with the armed stones on the rim.',
};
const FORMATIONS = STRATEGIES.map((value) => ({ value, label: capitalised(value), about: SHAPES[value] }));

interface Props {
  readonly view: View;
  readonly inspected: Control['inspected'];
  readonly formation: Placing['formation'];
}

/** The details that do not fit on a square. */
export function Panel({ view, inspected, formation }: Props) {
  const [chosen, setChosen] = useFresh<Seat | null>(`${inspected?.seat} ${inspected?.number}`, null);
  const listed = chosen ?? inspected?.seat ?? (view.seat || DARK);
  return (
    <section className="narork-panel narork-slab" aria-label="Details">
      <div className="narork-details">
        {inspected ? (
          <StoneCard
            view={view}
            seat={inspected.seat}
            stone={view.sides[inspected.seat - 1].stones[inspected.number - 1]}
          />
        ) : formation ? (
          <div className="narork-formation">
            <Choice
              label="Formation"
              value={formation.strategy}
              options={FORMATIONS}
              onChange={(strategy) => formation.redraw(strategy, formation.mirrored)}
            />
            <Button
              aria-pressed={formation.mirrored}
              onClick={() => formation.redraw(formation.strategy, !formation.mirrored)}
            >
              Mirror
            </Button>
          </div>
        ) : (
          <Legend />
        )}
      </div>
      <div className="narork-roll">
        <div className="narork-tabs">
          {SEATS.map((seat) => (
            <button key={seat} type="button" aria-pressed={seat === listed} onClick={() => setChosen(seat)}>
              {capitalised(colourOf(seat))} cards
            </button>
          ))}
        </div>
        <Ledger
          seat={listed}
          stones={view.sides[listed - 1].stones}
          current={inspected?.seat === listed ? inspected.number : undefined}
        />
      </div>
    </section>
  );
}
