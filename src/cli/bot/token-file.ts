/** Where a bot keeps its token between runs. */
import { createHash } from 'node:crypto';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

interface Saved {
  readonly url: string;
  readonly token: string;
}

/** Outside the working folder, where it could be committed. Each name at each service has its own. */
export function usualTokenFile(url: string, name: string): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  const hash = createHash('sha256').update(`${url} ${name}`).digest('hex').slice(0, 16);
  return join(state, 'marbled', `bot-${hash}.json`);
}

/** Null if there is no such file. A token is never given out for any service but its own. */
export async function savedToken(file: string, url: string): Promise<string | null> {
  const text = await readFile(file, 'utf8').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT') return null;
    throw new Error(`The token file ${file} cannot be read (${cause.code}).`, { cause });
  });
  if (text === null) return null;
  const saved = savedIn(text);
  if (!saved) throw new Error(`${file} is not a token file that marbled bot wrote.`);
  if (saved.url !== url) throw new Error(`The token in ${file} is for ${saved.url}, not ${url}.`);
  return saved.token;
}

/** The file is opened before the token is asked for, so that none is given which cannot be kept. */
export async function saveToken(
  file: string,
  url: string,
  ask: () => Promise<{ readonly token: string }>,
): Promise<string> {
  const draft = `${file}.new`;
  const handle = await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    .then(() => rm(draft, { force: true }))
    .then(() => open(draft, 'wx', 0o600))
    .catch((cause: NodeJS.ErrnoException) => {
      throw new Error(`The token file ${file} cannot be written (${cause.code}).`, { cause });
    });
  try {
    const { token } = await ask();
    await handle.writeFile(`${JSON.stringify({ url, token } satisfies Saved)}\n`);
    await handle.sync();
    await rename(draft, file);
    return token;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

function savedIn(text: string): Saved | null {
  try {
    const { url, token } = JSON.parse(text) as Partial<Record<keyof Saved, unknown>>;
    return typeof url === 'string' && typeof token === 'string' ? { url, token } : null;
  } catch {
    // The parser's message would quote the file.
    return null;
  }
}
