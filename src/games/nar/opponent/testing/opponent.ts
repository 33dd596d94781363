import { readFile } from 'node:fs/promises';
import { loadOpponent } from '../index.ts';

export const opponent = await loadOpponent('nar', (url) => readFile(url));
