import { Dialog } from '../../../../kit/Dialog.tsx';
import { RANKS } from '../../rules/cards.ts';
import { effectOf } from '../../rules/effects.ts';
import type { Card } from '../../rules/index.ts';
import { cardName, rankText } from '../../words/cards.ts';
import { effectSentence } from '../../words/effects.ts';
import { BadgeLegend } from '../art/Badge.tsx';
import { CardArt } from '../art/CardArt.tsx';
import { RING_TEXT, SuitRing } from '../art/SuitRing.tsx';
import './sheets.css';

export function RefuseSheet({ refuse, onClose }: { refuse: readonly Card[]; onClose: () => void }) {
  return (
    <Dialog title="The refuse pile" onClose={onClose}>
      <p className="soft">
        {refuse.length > 0 ? 'Top card first.' : 'It is empty.'} When the deck runs out, this pile becomes the
        deck.
      </p>
      <div className="nar-spread">
        {refuse.toReversed().map((card) => (
          <span key={card} role="img" aria-label={cardName(card)}>
            <CardArt card={card} detail="plain" />
          </span>
        ))}
      </div>
    </Dialog>
  );
}

export function CribSheet({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Crib sheet" wide onClose={onClose}>
      <RingKey />
      <p>A and N cancel out, and so do two Rs. Any other N leaves the stack doing nothing.</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <table className="nar-crib" tabIndex={0}>
        <thead>
          <tr>
            <th scope="col">Primary</th>
            <th scope="col">Normal</th>
            <th scope="col">Reversed</th>
          </tr>
        </thead>
        <tbody>
          {RANKS.map((rank) => (
            <tr key={rank}>
              <th scope="row">{rankText(rank)}</th>
              <td>{effectSentence(effectOf([`${rank}H`]))}</td>
              <td>{effectSentence(effectOf([`${rank}H`, `${rank}D`]))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

export function RingKey() {
  return (
    <div className="nar-ring-key">
      <span role="img" aria-label={RING_TEXT}>
        <SuitRing />
      </span>
      <div>
        <p>A card, against the one beneath:</p>
        <BadgeLegend />
      </div>
    </div>
  );
}
