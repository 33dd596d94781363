import type { Suit } from '../../rules/index.ts';
import { INKS, PIP_PATHS } from './pips.ts';

interface Props {
  readonly suit: Suit;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly inverted?: boolean;
}

export function Pip({ suit, x, y, size, inverted }: Props) {
  const scale = (inverted ? -size : size) / 100;
  return <path d={PIP_PATHS[suit]} fill={INKS[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
