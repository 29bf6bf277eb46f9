import { createReadStream } from 'node:fs';
import {
  access,
  appendFile,
  constants,
  mkdir,
  mkdtemp,
  rmdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { JSON_READER } from '../files/file-reader';
import { InputError, placed } from '../input/input-error';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  ENOTDIR: 'part of this path is a file, not a folder',
  EEXIST: 'is a file, not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
};

export function causeOf({ code = '', message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}

/** Runs `work`, and turns whatever goes wrong with the file into a complaint that names it. */
async function atPath<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    throw placed(path, failure.syscall ? new InputError(causeOf(failure)) : error);
  }
}

/** Checks a file's JSON, or the JSON that another `reader` makes of it. */
export function readJson<T>(
  path: string,
  check: (value: unknown) => T | Promise<T>,
  reader = JSON_READER,
): Promise<T> {
  return atPath(path, async () => {
    // Reading in pieces stops early in a huge file, and also in a pipe that never ends.
    const pieces: Buffer[] = [];
    let bytes = 0;
    for await (const piece of createReadStream(path) as AsyncIterable<Buffer>) {
      reader.checkSize((bytes += piece.length));
      pieces.push(piece);
    }
    return reader.read(Buffer.concat(pieces), check);
  });
}

/** Finds out before a long run that `writeText` would fail, and leaves nothing changed. */
export function checkWritable(path: string): Promise<void> {
  return atPath(path, async () => {
    const existing = await stat(path).catch(() => null);
    if (existing?.isDirectory()) throw new InputError(CAUSES.EISDIR);
    if (existing && !existing.isFile()) throw new InputError('is a device or a pipe, not a file');
    if (existing) {
      await access(path, constants.W_OK);
      await access(dirname(await realpath(path)), constants.W_OK);
      return;
    }
    try {
      await appendFile(path, '\n');
    } finally {
      await realpath(path).then(rm, () => {});
    }
  });
}

/** Writes beside the file and then renames, so that a failure leaves what was there. */
export function writeText(path: string, text: string): Promise<void> {
  return atPath(path, async () => {
    const file = await realpath(path).catch(() => path);
    const draft = join(dirname(file), `.carbon-tower-${process.pid}.tmp`);
    try {
      await writeFile(draft, text);
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** Never replaces a file, which may be one that somebody has filled in. */
export function writeNewFile(path: string, bytes: Uint8Array): Promise<void> {
  return atPath(path, async () => {
    if (await writeIfFree(path, bytes)) return;
    throw new InputError('is already there; choose another name, or delete it first');
  });
}

/** Whether the path now holds this text, or these bytes. They are written only if nothing is there. */
async function writeIfFree(path: string, text: string | Uint8Array): Promise<boolean> {
  try {
    await writeFile(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') return text === (await readFile(path, 'utf8').catch(() => null));
    // Half a file is of no use, and this one is ours.
    if (syscall === 'write') await rm(path, { force: true });
    throw error;
  }
}

/** Writes `STEM.json` or, if that holds something else, `STEM-2.json` and so on. Gives the path. */
export async function writeWithoutReplacing(stem: string, text: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`;
    if (await atPath(path, () => writeIfFree(path, text))) return path;
  }
}

/** Makes the folder if it is missing, and finds out that files can be written in it. */
export function prepareFolder(path: string): Promise<void> {
  return atPath(path, async () => {
    await mkdir(path, { recursive: true });
    await rmdir(await mkdtemp(join(path, '.carbon-tower-')));
  });
}
