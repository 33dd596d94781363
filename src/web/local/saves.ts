import type { ComputerPlayer } from '../../core/protocol.ts';

const PREFIX = 'narhall:game:';
export const SAVE_VERSION = 1;

export type LocalPlayer =
  { readonly kind: 'person'; readonly name: string } | ({ readonly kind: 'computer' } & ComputerPlayer);

/** A local game as the browser keeps it. The record is the game; the rest says who plays and how to list it. */
export interface Save {
  readonly version: typeof SAVE_VERSION;
  readonly id: string;
  readonly record: string;
  /** By seat. */
  readonly players: readonly LocalPlayer[];
  /** The games before and after this one in its match. `next` may also be its rematch. */
  readonly previous?: string;
  readonly next?: string;
  readonly updated: number;
  /** Worked out from the record, so that the list of games need not replay them all. */
  readonly summary: {
    readonly game: string;
    readonly names: readonly string[];
    readonly result: string | null;
  };
}

export type StorageProblem = 'full' | 'blocked';

/** A stored text that this release cannot read. It is left as it is, and can be downloaded. */
export interface Unreadable {
  readonly id: string;
  readonly why: 'newer' | 'damaged';
  readonly text: string;
}

/** Saves that storage would not take. They last until the page closes. */
const unstored = new Map<string, string>();

export function storeSave(save: Save): StorageProblem | null {
  const text = JSON.stringify(save);
  try {
    localStorage.setItem(PREFIX + save.id, text);
    unstored.delete(save.id);
    return null;
  } catch (error) {
    unstored.set(save.id, text);
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function isStored(id: string): boolean {
  return !unstored.has(id);
}

export function findSave(id: string): Save | Unreadable | null {
  const text = unstored.get(id) ?? unlessBlocked(() => localStorage.getItem(PREFIX + id));
  return text === null ? null : parseSave(id, text);
}

export function isReadable(save: Save | Unreadable | null): save is Save {
  return save !== null && !('why' in save);
}

/** The latest first. */
export function listSaves(): (Save | Unreadable)[] {
  const keys = unlessBlocked(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const updated = (save: Save | Unreadable) => (isReadable(save) ? save.updated : 0);
  return [...new Set([...stored, ...unstored.keys()])]
    .flatMap((id) => findSave(id) ?? [])
    .sort((one, other) => updated(other) - updated(one));
}

export function deleteSave(id: string): void {
  unstored.delete(id);
  unlessBlocked(() => localStorage.removeItem(PREFIX + id));
}

export function isStorageBlocked(): boolean {
  return unlessBlocked(() => localStorage.length) === null;
}

/** Calls back when another tab changes this save, or with no id, any save. */
export function onChangeElsewhere(listener: () => void, id = ''): () => void {
  const onStorage = ({ key }: StorageEvent) => key?.startsWith(PREFIX + id) && listener();
  window.addEventListener('storage', onStorage);
  return () => window.removeEventListener('storage', onStorage);
}

function unlessBlocked<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function parseSave(id: string, text: string): Save | Unreadable {
  try {
    const save: Save = JSON.parse(text);
    if (save.version > SAVE_VERSION) return { id, why: 'newer', text };
    const whole =
      save.version === SAVE_VERSION &&
      typeof save.record === 'string' &&
      Number.isFinite(save.updated) &&
      typeof save.summary.game === 'string' &&
      save.summary.names.every((name) => typeof name === 'string') &&
      save.players.every((player) =>
        player.kind === 'person' ? typeof player.name === 'string' : player.level >= 1,
      );
    return whole ? { ...save, id } : { id, why: 'damaged', text };
  } catch {
    return { id, why: 'damaged', text };
  }
}
