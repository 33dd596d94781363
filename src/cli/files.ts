const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function fileProblem(verb: 'read' | 'write', path: string, error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return `Cannot ${verb} ${path}: ${PROBLEMS[code] ?? message}.`;
}

/** Does something to a file, and names the file and the cause if that fails. */
export function withFile<Result>(verb: 'read' | 'write', path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(fileProblem(verb, path, error));
  }
}
