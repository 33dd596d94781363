const INDENT = '  ';
const NOTE_INDENT = '       ';
const NARROWEST_NOTE = 20;
const GAP = 2;
/** A line with a word in it is prose, and any other is a row of a board. */
const WORD = /\p{L}{4}/u;

/** Breaks a line at spaces. Later lines are indented, and a word longer than the window is cut. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  const indent = (/^ */.exec(text)?.[0] ?? '').slice(0, width / 4) + INDENT;
  let rest = text.trimEnd();
  while (rest.length > width) {
    const space = rest.lastIndexOf(' ', width);
    const cut = space > indent.length ? space : width;
    lines.push(rest.slice(0, cut).trimEnd());
    rest = indent + rest.slice(cut).trimStart();
  }
  return [...lines, rest];
}

/** Labels with a note to the right of each, or beneath it where there is too little room. */
export function beside(labels: readonly string[], notes: readonly string[], width: number): string[] {
  const column = Math.max(...labels.map((label) => label.length)) + GAP;
  if (width - column < NARROWEST_NOTE)
    return labels.flatMap((label, i) => [label, `${NOTE_INDENT}${notes[i]}`]);
  return labels.flatMap((label, i) =>
    wrapped(notes[i], width - column).map((line, row) => (row === 0 ? label : '').padEnd(column) + line),
  );
}

/** Items in as many columns as fit, to be read downwards. */
export function inColumns(items: readonly string[], width: number): string[] {
  const cell = Math.max(...items.map((item) => item.length)) + GAP;
  const rows = Math.ceil(items.length / Math.max(1, Math.floor((width + GAP) / cell)));
  return Array.from({ length: rows }, (_, row) =>
    items
      .filter((_item, i) => i % rows === row)
      .map((item) => item.padEnd(cell))
      .join('')
      .trimEnd(),
  );
}

/** A picture with the padding taken out of its boards, as far as is needed to fit the window. */
export function fitted(picture: string, width: number): string[] {
  const blocks: string[][] = [];
  let inBoard = false;
  for (const line of picture.split('\n')) {
    const isRow = line !== '' && !WORD.test(line);
    if (isRow && inBoard) blocks[blocks.length - 1].push(line);
    else blocks.push([line]);
    inBoard = isRow;
  }
  return blocks.flatMap((block) => (block.length > 1 ? squeezed(block, width) : block));
}

/** Drops blank columns, first those that keep nothing apart and then the rest, so that rows stay aligned. */
function squeezed(rows: readonly string[], width: number): readonly string[] {
  const widest = Math.max(...rows.map((row) => row.length));
  const holdsOnly = (column: number, signs: string) =>
    rows.every((row) => signs.includes(row[column] ?? ' '));
  const blank = Array.from({ length: widest }, (_, column) => column).filter((column) =>
    holdsOnly(column, ' -'),
  );
  const spare = blank.filter((column) => holdsOnly(column - 1, ' -|+') || holdsOnly(column + 1, '|+ '));
  const dropped = [[], spare, blank].find((columns) => widest - columns.length <= width) ?? blank;
  return rows.map((row) =>
    row.replace(/./g, (sign, column) => (dropped.includes(column) ? '' : sign)).trimEnd(),
  );
}
