import { explainFault } from '../catalogue/games.ts';
import type { Fault } from '../core/record/record.ts';
import type { Input } from './inputs.ts';
import { printJson, warn } from './output.ts';

/** Reports what is wrong with one record. The command goes on, and exits with 1 at the end. */
export async function reportProblem(
  input: Input,
  line: number,
  error: string,
  json?: boolean,
): Promise<void> {
  process.exitCode = 1;
  if (json) await printJson({ record: input.number, error, line });
  else warn(`${input.file}, line ${line}: ${error}`);
}

export function reportFault(input: Input, fault: Fault, json?: boolean): Promise<void> {
  return reportProblem(input, fault.line, explainFault(input.record, fault), json);
}
