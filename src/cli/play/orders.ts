import { beside } from './layout.ts';

/** Something that can be typed at the prompt besides an action. */
export interface Order {
  readonly word: string;
  readonly aliases?: readonly string[];
  /** How help writes it, if it takes more than its word. */
  readonly usage?: string;
  readonly about: string;
  /** The words that could follow those already typed after it. */
  next?(typed: readonly string[]): readonly string[];
  /** Throws a plain message if it cannot be done. */
  run(rest: string): void | Promise<void>;
}

export function findOrder(orders: readonly Order[], typed: string): Order | undefined {
  return orders.find(({ word, aliases = [] }) => word === typed || aliases.includes(typed));
}

export function describeOrders(orders: readonly Order[], width: number): string[] {
  const usages = orders.map(({ word, usage = word }) => `  ${usage}`);
  return beside(
    usages,
    orders.map(({ about }) => about),
    width,
  );
}

/** The lines that `line` could grow into by one more word of an order. */
export function orderCompletions(orders: readonly Order[], line: string): string[] {
  const [first, ...typed] = line.toLowerCase().split(' ').slice(0, -1);
  if (first === undefined) return orders.map(({ word }) => word);
  return (findOrder(orders, first)?.next?.(typed) ?? []).map(
    (word) => `${[first, ...typed, word].join(' ')} `,
  );
}
