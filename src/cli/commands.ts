import { arenaCommand } from './arena.ts';
import { replayCommand } from './replay.ts';
import { serveCommand } from './serve.ts';
import { thinkCommand } from './think.ts';
import { verifyCommand } from './verify.ts';

export const COMMANDS = [serveCommand, replayCommand, thinkCommand, verifyCommand, arenaCommand];
