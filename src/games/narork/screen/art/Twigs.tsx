import { Fragment, memo } from 'react';

const BARKS = ['#b07c44', '#c99759', '#96632f'];
const PER_LAYER = 4;

/** Worked out here, since every turned element is one more thing for the browser to sort at each redraw. */
function twigPath(degrees: number, inset: number): string {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const at = (x: number, y: number) =>
    `${(x * cos - (y + inset) * sin).toFixed(1)} ${(x * sin + (y + inset) * cos).toFixed(1)}`;
  return `M${at(-26, 0)}Q${at(-17, -2)} ${at(-9, -0.5)}T${at(8, 0)}T${at(26, -1)}M${at(8, 0)}L${at(14, -4)}`;
}

/** A pile, laid round the square like the walls of a log fort so that it shows under a stone. */
export const Twigs = memo(function Twigs({ count, salt }: { count: number; salt: number }) {
  const twigs = Array.from({ length: count }, (_, i) => {
    const lean = ((salt * 7 + i * 13) % 15) - 7;
    return {
      path: twigPath((i % PER_LAYER) * 90 + lean, 24 - Math.floor(i / PER_LAYER) * 5),
      bark: BARKS[(i + salt) % BARKS.length],
    };
  });
  return (
    <g className="narork-twigs">
      {twigs.map(({ path, bark }) => (
        <Fragment key={path}>
          <path d={path} stroke="#2e1c0c" strokeWidth="5.5" />
          <path d={path} stroke={bark} strokeWidth="3.2" />
        </Fragment>
      ))}
    </g>
  );
});
