import { RECORD_LIMITS } from './record.ts';

// A line this long is refused anyway, so the rest of it need not be kept.
const LONGEST_KEPT = 4 * RECORD_LIMITS.lineLength + 4;
const LINE_BREAK = /\r\n|[\r\n]/;
const WINDOWS_MARKS: Readonly<Record<string, string>> = {
  '\x85': '…',
  '\x91': '‘',
  '\x92': '’',
  '\x93': '“',
  '\x94': '”',
  '\x95': '•',
  '\x96': '–',
  '\x97': '—',
};

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Turns bytes into lines as they arrive. It reads UTF-8, UTF-16 and Windows-1252, with any line ending. */
export class LineDecoder {
  #head: Uint8Array | null = new Uint8Array();
  #utf16: InstanceType<typeof TextDecoder> | null = null;
  #partial = '';
  #afterReturn = false;

  push(bytes: Uint8Array): string[] {
    if (!this.#head) return this.#split(bytes);
    const head = new Uint8Array(this.#head.length + bytes.length);
    head.set(this.#head);
    head.set(bytes, this.#head.length);
    this.#head = head;
    return head.length < 2 ? [] : this.#begin(head);
  }

  end(): string[] {
    const lines = this.#head ? this.#begin(this.#head) : [];
    return this.#partial ? [...lines, this.#finish(this.#partial)] : lines;
  }

  #begin(head: Uint8Array): string[] {
    const [first, second] = head;
    if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
      this.#utf16 = new TextDecoder('utf-16le');
    } else if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
      this.#utf16 = new TextDecoder('utf-16be');
    }
    this.#head = null;
    return this.#split(head);
  }

  #split(bytes: Uint8Array): string[] {
    const text = this.#utf16 ? this.#utf16.decode(bytes, { stream: true }) : oneCharacterPerByte(bytes);
    if (!text) return [];
    const fresh = this.#afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.#afterReturn = text.endsWith('\r');
    const lines = (this.#partial + fresh).split(LINE_BREAK);
    this.#partial = (lines.pop() ?? '').slice(0, LONGEST_KEPT);
    return lines.map((line) => this.#finish(line));
  }

  #finish(line: string): string {
    if (this.#utf16 || !/[\x80-\xff]/.test(line)) return line;
    try {
      return utf8.decode(Uint8Array.from(line, (character) => character.charCodeAt(0)));
    } catch {
      return line.replace(/[\x85-\x97]/g, (mark) => WINDOWS_MARKS[mark] ?? mark);
    }
  }
}

function oneCharacterPerByte(bytes: Uint8Array): string {
  const SLICE = 8192;
  let text = '';
  // Spreading the bytes would walk an iterator, which is several times slower.
  for (let at = 0; at < bytes.length; at += SLICE)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + SLICE));
  return text;
}

export function linesOf(content: string | Uint8Array): string[] {
  if (typeof content === 'string') return content.split(LINE_BREAK);
  const decoder = new LineDecoder();
  return decoder.push(content).concat(decoder.end());
}
