import type { Compilable, CompiledQuery } from 'kysely';
import type { Queries } from './database.ts';

type Values = Record<string, string | number | null>;

/**
 * A statement that Kysely builds only once for each database, for those that run at every action. It is
 * built from the names of its values, which then show where each value goes, so it can have no others.
 */
export function prepared<V extends Values>(build: (queries: Queries, values: V) => Compilable) {
  const templates = new WeakMap<Queries, CompiledQuery>();
  return (queries: Queries, values: V): CompiledQuery => {
    let template = templates.get(queries);
    if (!template) {
      const names = Object.fromEntries(Object.keys(values).map((name) => [name, name]));
      template = build(queries, names as V).compile();
      templates.set(queries, template);
    }
    return { ...template, parameters: template.parameters.map((name) => values[name as string]) };
  };
}
