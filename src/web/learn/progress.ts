import { preference } from '../../kit/preferences.ts';

/** The lessons finished in this browser, each as its `lessonKey`. */
export const finishedPreference = preference<string[]>('lessons', []);

export function lessonKey(game: string, title: string): string {
  return `${game}/${title}`;
}

export function markFinished(key: string): void {
  finishedPreference.set([...new Set([...finishedPreference.get(), key])]);
}
