import type { Seat } from '../../../../core/game.ts';
import type { Box } from '../../../../kit/geometry.ts';
import { RANKS, rankOf } from '../../rules/cards.ts';
import type { Card, View } from '../../rules/index.ts';
import { currentFiring, setAsideCards } from '../../rules/state.ts';
import { CARD_SHAPE, cardBox, type Fan } from './boxes.ts';
import type { Layout } from './table.ts';

/** One card as it lies on the table. A face-up card keeps its key wherever it goes, so it can be followed. */
export interface Sprite {
  readonly key: string;
  readonly card: Card | null;
  readonly box: Box;
  readonly layer: number;
  readonly tilt?: number;
  readonly captioned?: boolean;
}

const REFUSE_SHOWN = 6;
const REFUSE_TILTS = [2, -4, 5, -2, 3, -5, 0];
/** The refuse has room for a whole pack, so that a card keeps its layer as others cover it. */
const LAYERS = { refuse: 0, field: 60, firing: 70, hand: 80 };

export function spritesOf(view: View, layout: Layout): Sprite[] {
  const sprites = view.players.flatMap(({ hand, field }, i) => {
    const seat = i + 1;
    const { places, hand: fan } = layout.seats[seat];
    const held = byRank(hand).map((card, index) => ({
      key: card ?? backKey(seat, index),
      card,
      box: cardBox(fan, index, hand.length),
      layer: LAYERS.hand + index,
      captioned: seat === layout.near,
    }));
    return [...held, ...places.flatMap((place, j) => fanned(field[j].cards, place.fan, LAYERS.field))];
  });
  const card = currentFiring(view)?.turnedUp;
  const turnedUp = card ? [{ key: card, card, box: turnedUpBox(layout), layer: LAYERS.hand }] : [];
  const aside = fanned(setAsideCards(view), setAsideFan(view, layout), LAYERS.firing);
  // A card that changed its place in the list would be taken out of the page and built again.
  return [...sprites, ...refuseSprites(view, layout), ...aside, ...turnedUp].sort(byKey);
}

const byKey = (a: Sprite, b: Sprite) => (a.key < b.key ? -1 : 1);

export const backKey = (seat: Seat, index: number) => `back ${seat} ${index}`;

/** A hand as a player would hold it, Aces first. */
export function byRank(hand: readonly (Card | null)[]): (Card | null)[] {
  return hand.toSorted((a, b) => (a && b ? RANKS.indexOf(rankOf(a)) - RANKS.indexOf(rankOf(b)) : 0));
}

export function turnedUpBox({ firing }: Layout): Box {
  return { ...firing, width: firing.height / CARD_SHAPE };
}

/** Set-aside cards lie small along the foot of the firing's box, clear of any turned-up card. */
export function setAsideFan(view: View, layout: Layout): Fan {
  const { x, y, width, height } = layout.firing;
  const taken = currentFiring(view)?.turnedUp ? turnedUpBox(layout).width + 4 : 0;
  const cardHeight = 0.45 * height;
  const box = { x: x + taken, y: y + height - cardHeight, width: width - taken, height: cardHeight };
  return { box, cardWidth: cardHeight / CARD_SHAPE, spread: 0.7 };
}

function fanned(cards: readonly Card[], fan: Fan, layer: number): Sprite[] {
  return cards.map((card, i) => ({ key: card, card, box: cardBox(fan, i, cards.length), layer: layer + i }));
}

function refuseSprites({ refuse }: View, layout: Layout): Sprite[] {
  const buried = Math.max(0, refuse.length - REFUSE_SHOWN);
  return refuse.slice(buried).map((card, i) => ({
    key: card,
    card,
    box: layout.refuse,
    layer: LAYERS.refuse + buried + i,
    tilt: REFUSE_TILTS[(buried + i) % REFUSE_TILTS.length],
  }));
}
