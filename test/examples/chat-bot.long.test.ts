import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { scratchFolder } from '../support/databases.js';
import { useService } from '../support/service.js';

const service = useService({ ADMIN_TOKEN, RATE_LIMIT: undefined, WEBHOOK_ALLOW_PRIVATE: 'true' });
const FOLDER = 'examples/chat-bot';
/** Four turns keep the suite short. `APP_TURNS=Infinity` plays to the end. */
const TURNS = Number(process.env.APP_TURNS ?? 4);
const ENDED = /with every marble home|The host ends the game/;

test('the chat bot is under 200 lines', () => {
  const text = readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'));
  expect(text.join('').split('\n').length).toBeLessThan(200);
});

test(
  'it posts a picture and numbered choices, takes a number, and reminds before a deadline',
  async () => {
    const key = await newApplication(service);
    const env = { MARBLED_KEY: key.token, TURN_SECONDS: '4', TMPDIR: scratchFolder() };
    const bot = spawn(process.execPath, [`${FOLDER}/bot.js`, service.url], { env });
    const exited = once(bot, 'close');
    let [output, errors, read] = ['', '', 0];
    bot.stdout.setEncoding('utf8').on('data', (text) => (output += text));
    bot.stderr.on('data', (text) => (errors += text));
    const say = (line) => bot.stdin.write(`${line}\n`);
    /** Waits for the next post that matches. */
    const next = async (pattern) => {
      await until(
        () => [pattern.exec(output.slice(read)), errors, output.slice(-300)],
        ([it]) => it,
      );
      const found = pattern.exec(output.slice(read));
      read += found.index + found[0].length;
      return found;
    };
    const OFFER = new RegExp(`${ENDED.source}|\\[@(\\w+)\\] \\(picture: (.*)\\)`);

    try {
      say('Ann: !play @bo');
      for (let turn = 0; turn < TURNS; turn++) {
        const [, user, picture] = await next(OFFER);
        if (!user) break;
        expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');
        if (turn === 0) say(`${user}: 999`);
        say(`${user}: 1.`);
      }
      if (!ENDED.test(output)) {
        await next(/\[#tock\] @(ann|bo) \1 is running out of time\./);
        say('bo: !stop');
        await next(ENDED);
      }
    } finally {
      bot.stdin.end();
    }
    expect([(await exited)[0], errors]).toEqual([0, '']);

    expect(output).toMatch(/\[#tock\] .*It is ann’s turn\.\n\[@ann\] 1\. ann (plays|discards) /);
    expect(output).toMatch(/Type a number from 1 to \d+\./);
    const [game] = (await key.read('/v1/me/games')).items;
    const log = await key.log(game, '&text=true');
    expect(log.filter(({ move, by }) => move && by === 'player').length).toBeGreaterThan(1);
    const told = output
      .split('\n')
      .filter((line) => line.startsWith('[#tock]'))
      .join('\n');
    expect(log.filter(({ text }) => !told.includes(text))).toEqual([]);
    expect((await key.read('/v1/me/webhooks')).items).toEqual([]);
  },
  TURNS === Infinity ? 900_000 : undefined,
);
