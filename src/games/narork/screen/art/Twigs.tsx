import { memo } from 'react';

const BARKS = ['#b07c44', '#c99759', '#96632f'];
const TWIG = 'M-26 0q9-2 17-.5T8 0t18-1M8 0l6-4';
const PER_LAYER = 4;

/** A pile, laid round the square like the walls of a log fort so that it shows under a stone. */
export const Twigs = memo(function Twigs({ count, salt }: { count: number; salt: number }) {
  const twigs = Array.from({ length: count }, (_, i) => {
    const lean = ((salt * 7 + i * 13) % 15) - 7;
    const inset = 24 - Math.floor(i / PER_LAYER) * 5;
    return {
      transform: `rotate(${(i % PER_LAYER) * 90 + lean}) translate(0 ${inset})`,
      bark: BARKS[(i + salt) % BARKS.length],
    };
  });
  return (
    <g className="narork-twigs">
      {twigs.map(({ transform, bark }) => (
        <g key={transform} transform={transform}>
          <path d={TWIG} stroke="#2e1c0c" strokeWidth="5.5" />
          <path d={TWIG} stroke={bark} strokeWidth="3.2" />
        </g>
      ))}
    </g>
  );
});
