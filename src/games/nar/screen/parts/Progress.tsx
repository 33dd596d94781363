import { effectOf, isUsable } from '../../rules/effects.ts';
import type { View } from '../../rules/index.ts';
import { owedOf } from '../../rules/legal.ts';
import { canTakeCard, currentFiring, playerAt, setAsideCards } from '../../rules/state.ts';
import { cardsText, cardText } from '../../words/cards.ts';
import { effectBrief, effectLabel, effectName } from '../../words/effects.ts';
import { styleOf } from '../layout/boxes.ts';
import { setAsideFan, turnedUpBox } from '../layout/sprites.ts';
import type { Layout } from '../layout/table.ts';
import type { Situation } from '../situation.ts';

interface Duty {
  readonly text: string;
  readonly state: 'due' | 'done' | 'optional' | 'not possible';
}

const SIGNS = { due: '', done: '✓', optional: '?', 'not possible': '–' };
/** The turns before a sweep or the turn limit are counted down from here. */
const WARNING_TURNS = 10;
const ROOMY_STAGE = { width: 120, height: 46 };

/** How far the turn has got: its checklist, and any ability under way. */
export function Progress({ situation: { view, name }, layout }: { situation: Situation; layout: Layout }) {
  if (view.turn.number === 0) return null;
  const staged = currentFiring(view) !== null || setAsideCards(view).length > 0;
  const listed = !view.result && !(staged && layout.checklist === layout.stage);
  return (
    <>
      {staged && <Stage view={view} layout={layout} />}
      {listed && (
        <div className="nar-checklist" style={styleOf(layout.checklist)}>
          {layout.shape === 'wide' && <p>{name(view.turn.seat)}’s turn</p>}
          <ul aria-label="This turn, in any order">
            {dutiesOf(view).map(({ text, state }) => (
              <li key={text} data-state={state}>
                <i aria-hidden="true">{SIGNS[state]}</i>
                {text}
                <span className="visually-hidden">: {state}</span>
              </li>
            ))}
            {countdown(view) && <li data-state="warning">{countdown(view)}</li>}
          </ul>
        </div>
      )}
    </>
  );
}

function Stage({ view, layout }: { view: View; layout: Layout }) {
  const firing = currentFiring(view);
  const aside = setAsideCards(view);
  const { stage } = layout;
  const taken = firing?.turnedUp ? turnedUpBox(layout).width + 4 : 0;
  const height = stage.height - (aside.length > 0 ? setAsideFan(view, layout).box.height : 0);
  const roomy = stage.width - taken >= ROOMY_STAGE.width && height >= ROOMY_STAGE.height;
  const steps = firing ? firing.left + (firing.turnedUp ? 1 : 0) : 0;
  return (
    <p
      className="nar-stage"
      data-roomy={roomy}
      style={styleOf({ ...stage, x: stage.x + taken, width: stage.width - taken, height })}
    >
      <b>{firing ? `${effectName(firing.effect)}${roomy ? ' fires' : ''}` : 'Set aside'}</b>
      {firing && (
        <span>{steps > 1 ? `${steps} to go` : (roomy ? effectLabel : effectBrief)(firing.effect)}</span>
      )}
      {aside.length > 0 && <span className="visually-hidden">Set aside: {cardsText(aside)}</span>}
    </p>
  );
}

function dutiesOf(view: View): Duty[] {
  const { draw, extraDraw, playsLeft, seat } = view.turn;
  const owed = owedOf(view);
  const stateOf = (done: boolean, due: boolean): Duty['state'] =>
    (done && 'done') || (due ? 'due' : 'not possible');
  const duties: Duty[] = [
    { text: draw === 'none' ? 'No draw' : 'Draw', state: stateOf(draw === 'taken', owed.draw) },
    { text: playsLeft > 1 ? `Play ${playsLeft}` : 'Play', state: stateOf(playsLeft === 0, owed.play) },
  ];
  if (extraDraw !== 'none') {
    const optional = extraDraw === 'open' && canTakeCard(view);
    duties.push({ text: 'Extra draw', state: optional ? 'optional' : stateOf(extraDraw === 'taken', false) });
  }
  for (const [i, { cards, used }] of playerAt(view, seat).field.entries()) {
    const effect = effectOf(cards);
    if (!effect || !isUsable(effect)) continue;
    duties.push({ text: `Use ${cardText(cards[0])}`, state: stateOf(used, owed.places.includes(i + 1)) });
  }
  return duties;
}

function countdown({ options, turn, quietTurns }: View): string | null {
  const toLimit = options.turnLimit - turn.number + 1;
  if (toLimit <= WARNING_TURNS) return `Tie in ${toLimit}`;
  const toSweep = options.sweep - quietTurns;
  const stalled = options.sweep > 0 && quietTurns > 0 && !turn.played;
  return stalled && toSweep <= WARNING_TURNS ? `Sweep in ${toSweep}` : null;
}
