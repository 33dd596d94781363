import { type Actor, CHANCE } from '../game.ts';
import { RECORD_LIMITS, type RecordRefusal } from './record.ts';

export type Line =
  | { readonly kind: 'blank' | 'end' }
  | { readonly kind: 'header'; readonly name: string; readonly value: string }
  | { readonly kind: 'deed'; readonly actor: Actor; readonly action: string }
  | { readonly kind: 'fault'; readonly refusal: RecordRefusal; readonly header?: string };

const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;
const HEADER_NAME = /^\[\s*([a-z][\w-]*)/i;
const HEADER = /^\[\s*[a-z][\w-]*\s*["“”„«‘’'](.*)["“”»‘’']\s*\]$/is;
// Word processors turn "* " into a bullet and "---" into a dash.
const DEED = /^([*•∗]|\d{1,3})\s+(\S.*)$/s;
const END = /^(?:-{3,}|[—–][—–-]*)$/;

export function isHeaderName(name: string): boolean {
  return /^[a-z][\w-]*$/i.test(name);
}

/** What kind of line this is, on its own. */
export function classify(raw: string): Line {
  const text = raw.replace(INVISIBLE, '').trim();
  if (text === '' || text.startsWith('#')) return { kind: 'blank' };
  if (text.includes('\0')) return { kind: 'fault', refusal: { code: 'record-not-text' } };
  if (text.length > RECORD_LIMITS.lineLength) {
    return { kind: 'fault', refusal: { code: 'record-limit', limit: 'lineLength' } };
  }
  if (END.test(text)) return { kind: 'end' };
  if (text.startsWith('[')) return classifyHeader(text);

  const deed = DEED.exec(text);
  if (!deed) return { kind: 'fault', refusal: { code: 'record-bad-line', text } };
  return { kind: 'deed', actor: /\d/.test(deed[1]) ? Number(deed[1]) : CHANCE, action: deed[2] };
}

function classifyHeader(text: string): Line {
  const name = HEADER_NAME.exec(text)?.[1];
  const value = HEADER.exec(text)?.[1];
  if (name === undefined || value === undefined) {
    return { kind: 'fault', refusal: { code: 'record-bad-header', text }, header: name ?? '' };
  }
  return { kind: 'header', name, value: value.replace(/\\(["\\])/g, '$1') };
}
