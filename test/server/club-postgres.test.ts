import { describe } from 'vitest';
import { skipPostgres } from '../support/postgres.ts';
import { clubTests } from './club/all.ts';
import { postgresStores } from './storages.ts';

describe.skipIf(skipPostgres)('a club on two servers with PostgreSQL', () => clubTests(postgresStores()));
