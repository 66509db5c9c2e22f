import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Caller, playOn } from '../support/api.js';
import { newDatabase } from '../support/databases.js';
import { restoreInto } from '../support/operations.js';
import { Service } from '../support/service.js';

// Each release's backup comes with requests that it answered, and a game that it left running.
const FOLDER = 'test/fixtures/backups';
const RELEASES = readdirSync(FOLDER).flatMap((name) => /^(.*)\.ndjson\.gz$/.exec(name)?.[1] ?? []);

/** The first release wrote its own format of record, and counted the winning move as a turning point. */
function corrected(answer) {
  if (answer.format === 'marbled.game/1') return { ...answer, format: 'marbled.game/2' };
  if (!answer.turningPoints) return answer;
  const end = answer.standings.at(-1).version;
  return { ...answer, turningPoints: answer.turningPoints.filter(({ version }) => version < end) };
}

test.each(RELEASES)('what release %s stored opens whole, and can be played on', async (release) => {
  const { exchanges, running } = JSON.parse(
    gunzipSync(readFileSync(`${FOLDER}/${release}.answers.json.gz`)).toString(),
  );
  const database = await newDatabase({ isBlank: true });
  await restoreInto(database, gunzipSync(readFileSync(`${FOLDER}/${release}.ndjson.gz`)));
  const service = await Service.start(database);
  try {
    for (const { token, method, path, body, headers, answer } of exchanges) {
      expect(await new Caller(service, token).ok(method, path, body, headers)).toMatchObject(
        corrected(answer),
      );
    }
    const players = running.tokens.map((token) => new Caller(service, token));
    expect((await playOn({ game: running, players })).result.reason).toBe('home');
  } finally {
    await service.stop();
  }
});
