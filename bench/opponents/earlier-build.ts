import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { externalPlayer } from '../../src/arena/external-player.ts';
import type { Player } from '../../src/arena/player.ts';
import { USUAL_LEVEL } from '../../src/core/computer.ts';
import type { AnyGame } from '../../src/core/game.ts';

const FIRST_RELEASE = '5aad42f';
const SECONDS_TO_ANSWER = 120;

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const ROOT = near('../..');

function commitOf(revision: string): string {
  try {
    const args = ['rev-parse', '--verify', '--quiet', '--short=7', `${revision}^{commit}`];
    return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();
  } catch (cause) {
    throw new Error(`This needs a git clone whose history has commit ${revision}.`, { cause });
  }
}

/** Builds a commit's library, once, with the packages installed here. Gives its folder. */
function build(commit: string): string {
  const folder = join(ROOT, '.cache', `release-${commit}`);
  const stamp = join(folder, '.built');
  if (existsSync(stamp)) return folder;
  console.error(`Building commit ${commit}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: ROOT });
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: folder, stdio: ['ignore', 2, 2] });
  run('tar', '-xf', 'source.tar');
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  run(process.execPath, 'scripts/kernel.mjs');
  run(process.execPath, 'node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck');
  for (const file of readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })) {
    if (/\.(bin|wasm)$/.test(file)) cpSync(join(folder, 'src', file), join(folder, 'dist', file));
  }
  writeFileSync(stamp, '');
  return folder;
}

export type Bot = Player & { stop(): void };

/**
 * The NAR or Narork opponent of `release` or of `@COMMIT`, either with `:LEVEL`, as an outside bot. It keeps nothing
 * from one answer to the next, so one process serves a whole match and is warmed up only once. Call `stop` afterwards.
 */
export function earlierPlayer(game: AnyGame, text: string): Bot | undefined {
  const [, name, revision, level = USUAL_LEVEL] = /^(release|@(\w[\w.~^/-]*))(?::([1-6]))?$/.exec(text) ?? [];
  if (!name) return undefined;
  const folder = build(commitOf(revision ?? FIRST_RELEASE));
  const command = [process.execPath, near('./bot.mjs'), folder, level].map((word) => `"${word}"`).join(' ');
  const bot = externalPlayer(game, command, SECONDS_TO_ANSWER);
  return { name: `${name}'s level ${level}`, choose: bot.choose, stop: () => bot.leave?.() };
}
