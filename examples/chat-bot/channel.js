// A stand-in for a chat service, in the terminal. Type `ann: hello` to say something as ann.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const CHANNEL = '#tock';
const pictures = mkdtempSync(join(tmpdir(), 'chat-bot-'));

/** Each message that is typed, as `{ channel, user, text }`. */
export async function* messages() {
  const keyboard = createInterface({ input: process.stdin });
  process.once('SIGINT', () => keyboard.close());
  for await (const line of keyboard) {
    const [, user, text] = /^\s*(\w+)\s*:\s*(.*?)\s*$/.exec(line) ?? [];
    if (user) yield { channel: CHANNEL, user: user.toLowerCase(), text };
    else post(CHANNEL, 'Begin with who is speaking, as in `ann: !play bo`.');
  }
}

/** Posts to a channel, or to `@user` alone. A picture is saved, and its path is shown. */
export function post(to, text, png) {
  const file = png && join(pictures, `${to.slice(1)}.png`);
  if (file) writeFileSync(file, png);
  const lines = [...text.split('\n'), ...(file ? [`(picture: ${file})`] : [])];
  console.log(lines.map((line) => `[${to}] ${line}`).join('\n'));
}
