const INDENT = '  ';
const NOTE_INDENT = '       ';
const NARROWEST_NOTE = 20;
const GAP = 2;
const WORDS_IN_A_ROW = 0.1;

/** A line with hardly any words in it is a row of a board, and any other is prose. */
const isRow = (line: string) =>
  (line.match(/\p{L}{4,}/gu) ?? []).join('').length < line.length * WORDS_IN_A_ROW;
const widest = (lines: readonly string[]) => Math.max(...lines.map((line) => line.length));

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
  const column = widest(labels) + GAP;
  if (width - column < NARROWEST_NOTE)
    return labels.flatMap((label, i) => [label, `${NOTE_INDENT}${notes[i]}`]);
  return labels.flatMap((label, i) =>
    wrapped(notes[i], width - column).map((line, row) => (row === 0 ? label : '').padEnd(column) + line),
  );
}

/** Items in as many columns as fit, to be read downwards. */
export function inColumns(items: readonly string[], width: number): string[] {
  const cell = widest(items) + GAP;
  const rows = Math.ceil(items.length / Math.max(1, Math.floor((width + GAP) / cell)));
  return Array.from({ length: rows }, (_, row) =>
    items
      .filter((_item, i) => i % rows === row)
      .map((item) => item.padEnd(cell))
      .join('')
      .trimEnd(),
  );
}

/**
 * A picture that is too tall for the window, rearranged to keep its board in sight: the notes under the board
 * go beside it if there is room, and otherwise above it.
 */
export function rearranged(picture: string, width: number): string {
  const [board, ...notes] = picture.split('\n\n').map((paragraph) => paragraph.split('\n'));
  const status = notes.pop();
  if (!status || notes.length === 0 || board.filter(isRow).length < board.length / 2) return picture;

  const column = widest(board) + GAP;
  const side = notes.flat();
  const together = (row: number) => ((board[row] ?? '').padEnd(column) + (side[row] ?? '')).trimEnd();
  const paragraphs =
    column + widest(side) <= width
      ? [Array.from({ length: Math.max(board.length, side.length) }, (_, row) => together(row)), status]
      : [...notes, [...board, ...status]];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}

/** A picture with the padding taken out of its boards, as far as is needed to fit the window. */
export function fitted(picture: string, width: number): string[] {
  const blocks: string[][] = [];
  let inBoard = false;
  for (const line of picture.split('\n')) {
    if (isRow(line) && inBoard) blocks[blocks.length - 1].push(line);
    else blocks.push([line]);
    inBoard = isRow(line);
  }
  return blocks.flatMap((block) =>
    block.length > 1 ? squeezed(block, width) : withShorterRule(block[0], width),
  );
}

/** Narrows the widest gap between columns, again and again, so that rows stay aligned. */
function squeezed(rows: readonly string[], width: number): readonly string[] {
  // A caption that hangs off one row is left to wrap.
  const length = rows.map((row) => row.length).sort((a, b) => b - a)[1];
  const holdsOnly = (column: number, signs: string) =>
    rows.every((row) => signs.includes(row[column] ?? ' '));
  // A wall keeps things apart by itself, so the gap before it is worth less.
  const slack = (gap: number[]) => (gap.length === 0 ? 0 : gap.length + Number(holdsOnly(gap[0] + 1, '|+ ')));
  const gaps: number[][] = [[]];
  for (let column = 0; column < length; column++) {
    if (holdsOnly(column, ' -')) gaps[gaps.length - 1].push(column);
    else gaps.push([]);
  }
  const dropped = new Set<number>();
  while (length - dropped.size > width) {
    const column = gaps.reduce((best, gap) => (slack(gap) > slack(best) ? gap : best)).pop();
    if (column === undefined) break;
    dropped.add(column);
  }
  return rows.map((row) => row.replace(/./g, (sign, column) => (dropped.has(column) ? '' : sign)).trimEnd());
}

/** A heading's ruled line is cut short rather than wrapped. */
function withShorterRule(line: string, width: number): string {
  return /^[─-]+$/.test(line.slice(width)) ? line.slice(0, width) : line;
}
