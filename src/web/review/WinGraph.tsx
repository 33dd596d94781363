import { memo, type PointerEvent } from 'react';
import type { Seat } from '../../core/game.ts';
import { type Finding, gradeOf } from '../../core/review.ts';
import { useSize } from '../../kit/useSize.ts';

interface Props {
  readonly findings: readonly Finding[];
  readonly seat: Seat;
  readonly label: string;
  /** With nothing hidden, the other player's chances are the rest of one's own. Otherwise only one's own are known. */
  readonly mirrored: boolean;
  readonly steps: number;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

const MARGIN = 6;

/** One seat's chances through the game. Pressing or dragging on it goes to that step. */
export function WinGraph({ step, onStep, label, ...curve }: Props) {
  const [box, { width, height }] = useSize();
  const scrub = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    const share = (event.clientX - event.currentTarget.getBoundingClientRect().left) / width;
    onStep(Math.round(Math.max(0, Math.min(1, share)) * curve.steps));
  };
  const x = (width * step) / Math.max(1, curve.steps);
  return (
    <div ref={box} className="win-graph" onPointerDown={scrub} onPointerMove={scrub}>
      <svg width={width} height={height} role="img" aria-label={label}>
        <path className="win-graph-even" d={`M0 ${height / 2}H${width}`} />
        <Curve {...curve} width={width} height={height} />
        <path className="win-graph-cursor" d={`M${x} 0V${height}`} />
      </svg>
      <small aria-hidden>{label}</small>
    </div>
  );
}

type CurveProps = Pick<Props, 'findings' | 'seat' | 'mirrored' | 'steps'> & { width: number; height: number };

const Curve = memo(({ findings, seat, mirrored, steps, width, height }: CurveProps) => {
  const points = findings.flatMap(({ decision }) => {
    if (!decision || (decision.seat !== seat && !mirrored)) return [];
    const own = decision.seat === seat;
    const win = own ? decision.win : 1 - decision.win;
    const grade = own ? gradeOf(decision.loss) : null;
    return [
      {
        step: decision.step,
        x: (width * decision.step) / steps,
        y: MARGIN + (1 - win) * (height - 2 * MARGIN),
        grade,
      },
    ];
  });
  if (points.length === 0) return null;
  const line = points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L');
  return (
    <>
      <path className="win-graph-area" d={`M${line}V${height}H${points[0].x}z`} />
      <path className="win-graph-line" d={`M${line}`} />
      {points.map(
        ({ step, x, y, grade }) =>
          grade && (
            <circle
              key={step}
              className="win-graph-slip"
              data-grade={grade}
              cx={x}
              cy={y}
              r={grade === 'blunder' ? 5 : 3.5}
            />
          ),
      )}
    </>
  );
});
