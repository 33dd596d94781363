const files = import.meta.glob<string>('./*.txt', { query: '?raw', import: 'default', eager: true });

/** In the order of their file names. */
export const lessons = Object.keys(files)
  .sort()
  .map((file) => files[file]);
