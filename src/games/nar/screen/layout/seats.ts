import type { Box } from '../../../../kit/geometry.ts';
import { PLACES } from '../../rules/stack.ts';
import { HAND_LIMIT } from '../../rules/state.ts';
import { CARD_SHAPE, columns, type Fan, inset, narrowed, rows, split } from './boxes.ts';

export interface PlaceLayout {
  readonly box: Box;
  readonly fan: Fan;
  readonly label: Box;
  /** A chip: tiny cards, with the effect beside them. */
  readonly folded: boolean;
}

export interface SeatLayout {
  readonly panel: Box;
  readonly hand: Fan;
  /** Empty when there is room only for the panel. */
  readonly places: readonly PlaceLayout[];
}

export interface Measures {
  readonly gap: number;
  readonly panel: number;
  /** Between an opponent's panel and their field, where the stacks' tags stand. */
  readonly underPanel: number;
  /** The height that a place needs besides its cards: padding, and two lines of text. */
  readonly labelRoom: number;
  readonly padding: number;
  /** A place is this wide when there is room, or wider for large cards. */
  readonly place: number;
}

/** The least height at which a panel takes two lines. */
export const COLUMN_PANEL = 35;
/** Each card of a stack shows at least this much, so that it can be read and tapped. */
const LEAST_STRIDE = 24;
const SMALLEST_OPEN_CARD = 38;
const CHIP_CARDS_WIDTH = 47;
const WIDEST_PANEL = 520;
/** On a narrow row the backs of a hand give way to the panel, by about this much. */
const PANEL_FIRST = 72;

export function fieldLayout(box: Box, measures: Measures): PlaceLayout[] {
  const cardHeight = box.height - measures.labelRoom;
  const folded = cardHeight < SMALLEST_OPEN_CARD;
  const widest = folded ? box.width : PLACES.length * Math.max(measures.place, 1.85 * cardHeight);
  return columns(narrowed(box, widest), PLACES.length, measures.gap).map((place) =>
    folded ? chipLayout(place) : placeLayout(place, cardHeight, measures.padding),
  );
}

/** An opponent: a panel with their hand at its end, above their field. */
export function farSeatLayout(box: Box, measures: Measures, openHand: boolean): SeatLayout {
  const row = narrowed({ ...box, height: measures.panel }, WIDEST_PANEL);
  const cardWidth = measures.panel / CARD_SHAPE;
  const handWidth = Math.min(openHand ? 0.36 * row.width : 0.4 * row.width - PANEL_FIRST, 4 * cardWidth);
  const [panel, hand] = split(row, row.width - Math.max(handWidth, cardWidth) - measures.gap, measures.gap);
  const above = measures.panel + measures.underPanel;
  const field = { ...box, y: box.y + above, height: box.height - above };
  return {
    panel,
    hand: { box: hand, cardWidth, spread: openHand ? 0.8 : 0.45 },
    places: field.height > 0 ? fieldLayout(field, measures) : [],
  };
}

/** An opponent in a narrow column: a panel above three chips. */
export function columnSeatLayout(box: Box, measures: Measures, openHand: boolean): SeatLayout {
  const chip = (box.height - measures.panel) / PLACES.length - measures.gap;
  const [row, ...chips] = rows(box, [measures.panel, ...PLACES.map(() => chip)]);
  const [panel, hand] = split(row, row.width - (openHand ? 0.4 : 0.12) * row.width, 2);
  const cardWidth = Math.min(hand.width, measures.panel / CARD_SHAPE);
  return { panel, hand: { box: hand, cardWidth, spread: 0.8 }, places: chips.map(chipLayout) };
}

/** A large hand shrinks before its cards hide most of each other. A usual one keeps its size through a turn's draw and play. */
export function nearHand(box: Box, cards: number): Fan {
  const overlapping = Math.max(HAND_LIMIT, cards - 1);
  const cardWidth = Math.min(box.height / CARD_SHAPE, box.width / (1 + 0.8 * overlapping));
  return { box, cardWidth, spread: 1.06 };
}

function placeLayout(box: Box, cardHeight: number, padding: number): PlaceLayout {
  const inner = inset(box, padding);
  const room = Math.max(inner.width / 2, inner.width - 2 * LEAST_STRIDE);
  const cardWidth = Math.min(cardHeight / CARD_SHAPE, room, inner.width / 1.7);
  const height = cardWidth * CARD_SHAPE;
  return {
    box,
    fan: { box: { ...inner, height }, cardWidth, spread: Math.max(0.52, LEAST_STRIDE / cardWidth) },
    label: { ...box, y: inner.y + height, height: box.height - padding - height },
    folded: false,
  };
}

function chipLayout(box: Box): PlaceLayout {
  const [cards, label] = split(inset(box, 2), CHIP_CARDS_WIDTH, 0);
  const cardWidth = Math.min(22, cards.height / CARD_SHAPE);
  return { box, fan: { box: cards, cardWidth, spread: 0.7 }, label, folded: true };
}
