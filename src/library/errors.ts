import type { Refusal } from '../core/result.ts';

/** A header, an action or a line of a record that the rules do not allow. The message names the rule. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  /** Programs switch on its `code`. */
  readonly refusal: Refusal;
  /** The line at fault, from 1, when a record was being read. */
  readonly line: number | undefined;

  constructor(sentence: string, refusal: Refusal, line?: number) {
    super(line === undefined ? sentence : `Line ${line}: ${sentence}`);
    this.refusal = refusal;
    this.line = line;
  }
}
