// Preloaded into a service, this answers SIGUSR2 by writing its scripts and threads to a file.
import { renameSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';

let threads = 0;
process.on('worker', () => threads++);

process.on('SIGUSR2', () => {
  const [session, scripts] = [new Session(), []];
  session.connect();
  // A debugger is told at once of every script so far, whether it was imported or required.
  session.on('Debugger.scriptParsed', ({ params }) => scripts.push(params.url));
  session.post('Debugger.enable');
  session.disconnect();
  const file = process.env.TEST_LOADED;
  writeFileSync(`${file}.new`, JSON.stringify({ scripts, threads }));
  renameSync(`${file}.new`, file);
});
