/**
 * `{ ...base, ...more }`, for what is read at every action. V8 gives each result of such a spread a shape
 * of its own, and is then slow to read any of them.
 */
export function merged<Base extends object, More>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}
