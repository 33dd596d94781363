import { homedir } from 'node:os';
import { join } from 'node:path';

export function usualDataFolder(): string {
  const { platform, env } = process;
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'narhall');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'narhall');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'narhall');
}
