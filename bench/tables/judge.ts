import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Sides } from '../../src/games/nard/opponent/engine.ts';
import { type Dice, MEN, OFF } from '../../src/games/nard/rules/index.ts';
import { afterMoves, startGnubg } from './gnubg.ts';

const SCRIPT = fileURLToPath(new URL('./judge.py', import.meta.url));

/** GNU Backgammon through its Python interface, which can value positions but pauses in every call. */
export class Judge {
  private readonly gnubg = startGnubg(['--python', SCRIPT], ['pipe', 'ignore', 'ignore', 'pipe']);
  private readonly answers = createInterface(this.gnubg.child.stdio[3] as Readable)[Symbol.asyncIterator]();

  async forget(): Promise<void> {
    await this.ask({ ask: 'forget' });
  }

  /** The win chance of the side that has just moved. */
  async winAfter({ mine, theirs }: Sides, plies: number): Promise<number> {
    return mine[OFF] === MEN ? 1 : this.ask({ ask: 'win', mine, theirs, plies });
  }

  /** Its play, by its usual move filter, and the CPU time that finding it took. */
  async play({ mine, theirs }: Sides, dice: Dice, plies: number): Promise<{ after: Sides; seconds: number }> {
    const request = { ask: 'play', mine, theirs, dice, plies };
    const { points, seconds } = await this.ask<{ points: number[]; seconds: number }>(request);
    const moves = [];
    for (let at = 0; points[at] > 0; at += 2) moves.push([points[at], Math.max(points[at + 1], OFF)]);
    return { after: afterMoves({ mine, theirs }, moves), seconds };
  }

  close(): void {
    this.gnubg.close();
  }

  private async ask<Answer>(request: object): Promise<Answer> {
    this.gnubg.child.stdin?.write(`${JSON.stringify(request)}\n`);
    const line = await Promise.race([this.answers.next(), this.gnubg.ended]);
    if (line.done) throw new Error('GNU Backgammon stopped answering. It must be built with Python.');
    return JSON.parse(line.value);
  }
}
