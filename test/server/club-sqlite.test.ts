import { describe } from 'vitest';
import { clubTests } from './club/all.ts';
import { sqliteStores } from './storages.ts';

// These tests mostly wait on clocks, so each database has its own file and the two wait side by side.
describe('a club on SQLite', () => clubTests(sqliteStores()));
