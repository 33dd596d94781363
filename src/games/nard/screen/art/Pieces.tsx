import type { Seat } from '../../../../core/game.ts';
import { FlatSymbol, FlatUse } from '../../../../kit/Flattened.tsx';
import { MAN_RADIUS } from '../layout.ts';
import { BRASS } from './finish.ts';
import { star } from './shapes.ts';

/** By seat: turned bone with a ring and dot, and ebony with a brass star. */
export const MATERIALS = [
  { lit: '#fffbee', body: '#eddfbd', shade: '#c3ab7c', edge: '#5d4526', inlay: '#8c2f1f' },
  { lit: '#5d504a', body: '#2a211e', shade: '#0f0a09', edge: '#b99a62', inlay: BRASS },
] as const;

export const DIE_SIZE = 50;
const DIE = { x: -DIE_SIZE / 2, y: -DIE_SIZE / 2, width: DIE_SIZE, height: DIE_SIZE, rx: 10 };

export function materialFill(seat: Seat): string {
  return `url(#nard-material-${seat})`;
}

export function ManFace({ seat, transform }: { seat: Seat; transform?: string }) {
  return <FlatUse id={`nard-man-${seat}`} transform={transform} />;
}

export function BlankDie({ seat }: { seat: Seat }) {
  return <FlatUse id={`nard-die-${seat}`} />;
}

/** What men and dice are drawn with. */
export function PieceDefinitions() {
  return (
    <defs>
      <radialGradient id="nard-shadow">
        <stop offset="0.72" stopOpacity={0.55} />
        <stop offset="1" stopOpacity={0} />
      </radialGradient>
      {MATERIALS.map(({ lit, body, shade, edge, inlay }, index) => (
        <g key={body}>
          <radialGradient id={`nard-material-${index + 1}`} cx="0.34" cy="0.28" r="0.85">
            <stop stopColor={lit} />
            <stop offset="0.55" stopColor={body} />
            <stop offset="1" stopColor={shade} />
          </radialGradient>
          <linearGradient id={`nard-dish-${index + 1}`} x2="0.7" y2="1">
            <stop stopColor={shade} />
            <stop offset="0.55" stopColor={body} />
            <stop offset="1" stopColor={lit} />
          </linearGradient>
          <FlatSymbol id={`nard-man-${index + 1}`}>
            <circle cx={1.5} cy={3} r={MAN_RADIUS + 4} fill="url(#nard-shadow)" />
            <circle r={MAN_RADIUS - 0.6} fill={materialFill(index + 1)} stroke={edge} strokeOpacity={0.8} />
            <circle r={22} fill="none" stroke={index === 0 ? shade : lit} strokeWidth={1.2} />
            <circle
              r={17.5}
              fill={`url(#nard-dish-${index + 1})`}
              stroke={edge}
              strokeOpacity={0.45}
              strokeWidth={0.8}
            />
            {index === 0 ? (
              <g stroke={inlay} opacity={0.8}>
                <circle r={5.5} fill="none" strokeWidth={1.2} />
                <circle r={1.5} fill={inlay} />
              </g>
            ) : (
              <polygon points={star(8, 8, 4.6)} fill={inlay} />
            )}
          </FlatSymbol>
          <FlatSymbol id={`nard-die-${index + 1}`}>
            <rect {...DIE} transform="translate(3 6)" opacity={0.35} />
            <rect {...DIE} transform="translate(1 3)" fill={shade} stroke={edge} strokeOpacity={0.6} />
            <rect {...DIE} fill={materialFill(index + 1)} stroke={edge} strokeOpacity={0.6} />
          </FlatSymbol>
        </g>
      ))}
    </defs>
  );
}
