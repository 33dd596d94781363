export const SHIELD_PATH = 'M10 1l8.5 3v7c0 6-4.5 9.5-8.5 11-4-1.5-8.5-5-8.5-11V4z';
const OVERLAP = 5;

/** One shield for each level of a defence, with the rank that gives it. */
export function Shield({ rank, level }: { rank: string; level: number }) {
  const behind = Array.from({ length: level }, (_, i) => (level - 1 - i) * OVERLAP);
  return (
    <svg className="nar-shield" viewBox={`0 0 ${20 + behind[0]} 23`} aria-hidden="true">
      {behind.map((x) => (
        <path key={x} d={SHIELD_PATH} transform={`translate(${x})`} />
      ))}
      <text x="10" y="14.5">
        {rank}
      </text>
    </svg>
  );
}
