const CELL = 46;
const SLABS = Array.from({ length: 40 }, (_, i) => ({ column: i % 8, row: Math.floor(i / 8) }));
const TWIG = 'M-20 0q7-2 13 0t13 0 14-1';

function at(column: number, row: number): string {
  return `translate(${column * CELL - 1} ${row * CELL + 8})`;
}

function Mountain({ column, row }: { column: number; row: number }) {
  return (
    <g transform={at(column, row)}>
      <path d="M-22-22h44v44h-44z" fill="#454d4e" />
      <path d="M-23 20l9-19 4-2 9-25 8 15 4 3 12 28z" fill="#2c3438" stroke="#161b1d" />
      <path d="M-23 20l9-19 4-2 9-25 2 16-5 10 5 8-3 12z" fill="#8d9a9d" />
      <path d="M-1-26l-6 16 4-3 2 5 3-4 5 1z" fill="#f3f5f1" />
    </g>
  );
}

function Stone({
  column,
  row,
  number,
  dark,
  twigs = 0,
}: {
  column: number;
  row: number;
  number: number;
  dark?: boolean;
  twigs?: number;
}) {
  const outline = dark
    ? 'M-7-16l13-1 10 9 1 13-9 11-14 1-10-9-1-14z'
    : 'M0-16c10-1 17 6 17 16S10 16-1 16s-16-7-16-17S-10-15 0-16z';
  const angles = Array.from({ length: twigs }, (_, i) => i * 93 - 5);
  return (
    <g transform={at(column, row)}>
      {angles.map((angle) => (
        <g key={angle} transform={`rotate(${angle}) translate(0 19)`} fill="none" strokeLinecap="round">
          <path d={TWIG} stroke="#2e1c0c" strokeWidth="5" />
          <path d={TWIG} stroke="#c08a4c" strokeWidth="3" />
        </g>
      ))}
      <path d={outline} transform="translate(2 3)" opacity=".4" />
      <path d={outline} fill={`url(#narork-emblem-${dark ? 'dark' : 'light'})`} />
      <text
        y="6"
        textAnchor="middle"
        fontSize="17"
        fontWeight="700"
        fontFamily="Fraunces, serif"
        fill={dark ? '#f3d58f' : '#33271a'}
      >
        {number}
      </text>
    </g>
  );
}

export function NarorkEmblem() {
  return (
    <svg
      viewBox="0 0 320 200"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <radialGradient id="narork-emblem-dark" cx=".35" cy=".25" r=".8">
        <stop stopColor="#565c6b" />
        <stop offset="1" stopColor="#0b0c10" />
      </radialGradient>
      <radialGradient id="narork-emblem-light" cx=".35" cy=".25" r=".85">
        <stop offset=".3" stopColor="#fffcf0" />
        <stop offset="1" stopColor="#b5a685" />
      </radialGradient>
      <radialGradient id="narork-emblem-lamp" r=".75">
        <stop stopColor="#ffd98a" stopOpacity=".16" />
        <stop offset="1" stopOpacity=".45" />
      </radialGradient>
      <path d="M0 0h320v200H0z" fill="#23282a" />
      {SLABS.map(({ column, row }) => (
        <g key={at(column, row)} transform={at(column, row)}>
          <rect
            x="-22"
            y="-22"
            width="44"
            height="44"
            rx="3"
            fill={(column + row) % 2 ? '#7c8680' : '#6d7773'}
          />
          <path d="M-21 20v-41h41" fill="none" stroke="#fff3" />
        </g>
      ))}
      {[
        [1, 0],
        [1, 1],
        [0, 1],
        [6, 2],
        [6, 3],
        [7, 3],
      ].map(([column, row]) => (
        <Mountain key={at(column, row)} column={column} row={row} />
      ))}
      <path d="M0 0h320v200H0z" fill="url(#narork-emblem-lamp)" />
      <Stone column={4} row={1} number={7} twigs={6} />
      <Stone column={6} row={1} number={2} />
      <Stone column={3} row={0} number={11} />
      <Stone column={4} row={2} number={4} dark />
      <Stone column={2} row={3} number={9} dark twigs={3} />
      <Stone column={5} row={4} number={1} dark />
      <path
        d="M106 131l58-58"
        stroke="#ff6b57"
        strokeWidth="3.5"
        strokeLinecap="round"
        strokeDasharray="1 7"
      />
      <path d="M170 67l-4 13-9-9z" fill="#ff6b57" />
    </svg>
  );
}
