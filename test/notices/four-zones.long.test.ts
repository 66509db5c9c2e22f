import { eventsOf, register, sensible, TOCK, until } from '../support/api.js';
import { isQuietAt } from '../support/calendars.js';
import { gamesIn } from '../support/mail-server.js';
import { DAY, HOUR, now, skipTo } from '../support/time-travel.js';
import { MINUTE, settled, useNotifyingService, wait } from './support.js';

const { service, smtp, pushService } = useNotifyingService();
const STEP = 5 * MINUTE;
const SCHEDULES = [
  { timeZone: 'America/Los_Angeles', quietHours: { from: '22:00', to: '08:00' } },
  { timeZone: 'Europe/Lisbon', quietHours: { from: '00:30', to: '07:15' }, quietDays: ['sun'] },
  { timeZone: 'Asia/Kolkata', quietHours: { from: '21:00', to: '09:00' } },
  { timeZone: 'Australia/Lord_Howe', quietHours: { from: '23:00', to: '06:30' } },
];

async function personIn(schedule) {
  const player = await register(service, schedule.timeZone);
  await player.ok('put', '/v1/me/schedule', schedule);
  const [address, browser] = [await smtp.verify(player), await pushService.subscribe(player)];
  return { player, address, browser, schedule, vacations: [] };
}

/** How long it takes from now until a person has been awake for so long. */
function timeToSpend(person, awake) {
  let passed = 0;
  for (let spent = 0; spent < awake; passed += STEP)
    if (!isQuietAt(person, now() + passed) && !isQuietAt(person, now() + passed + STEP))
      spent += STEP;
  return passed;
}

test('four people in four zones finish a game through a vacation and a restart', async () => {
  const people = await Promise.all(SCHEDULES.map(personIn));
  const host = people[0].player;
  let game = await host.create({
    ruleset: { ...TOCK, house: { holesPerSide: 10, headStart: true, jumpInHome: true } },
    seed: '14'.repeat(32),
    turnSeconds: DAY / 1000,
    quietTime: true,
  });
  for (const [seat, { player }] of [...people.entries()].slice(1))
    game = await player.act(game, 'join', { seat, invite: game.invite, rules: 'any' });

  /** What has come since the last look. None of it may have come in quiet hours or days. */
  function collect() {
    return people.flatMap(({ address, browser, schedule }, seat) => {
      const mails = smtp.to(address).map((mail) => `mail ${seat} ${gamesIn(mail).join()}`);
      const pushes = browser.pushes.splice(0).map((it) => `push ${seat} ${it.gameId}`);
      smtp.mails = smtp.mails.filter(({ to }) => to !== address);
      const isQuiet = isQuietAt({ schedule }, now() - MINUTE) && isQuietAt({ schedule }, now());
      if (isQuiet) expect([...mails, ...pushes]).toEqual([]);
      return [...mails, ...pushes];
    });
  }

  const [VACATION_TURN, MISSED_TURN, RESTART_TURN] = [9, 22, 41];
  let [turn, beganInQuiet, lastMover] = [0, 0, null];
  for (; !game.result; turn++) {
    const { seat } = game.waitingFor[0];
    const person = people[seat];
    const mail = `mail ${seat} ${game.id}`;
    // One who moves again has the news in the answer to their move.
    const push = seat === lastMover ? [] : [`push ${seat} ${game.id}`];
    lastMover = turn === MISSED_TURN ? null : seat;
    await settled();
    const told = collect();
    const pass = (time) => wait(time).then(() => told.push(...collect()));
    const isSlow = turn < 12 || turn === MISSED_TURN || turn === RESTART_TURN;

    if (turn === VACATION_TURN) {
      person.vacations.push({ from: now(), until: now() + 6 * DAY });
      const until = new Date(now() + 6 * DAY).toISOString();
      await person.player.ok('put', '/v1/me/vacation', { until });
    }
    if (isSlow) {
      // The mail is due, in quiet time or not; then comes the first waking hour.
      if (isQuietAt({ schedule: person.schedule }, now())) beganInQuiet++;
      await pass(6 * MINUTE);
      await pass(timeToSpend({ schedule: person.schedule }, 15 * MINUTE));
      if (turn === RESTART_TURN) {
        await service.stop();
        skipTo(now() + 3 * HOUR);
        await service.start();
        await until(async () => eventsOf(await host.log(game), 'DeadlineExtended').length > 0);
      }
      // Every such turn lasts longer than a day, and only its quiet time saves it.
      await pass(timeToSpend(person, 22 * HOUR));
      expect([turn, told.toSorted()]).toEqual([turn, [mail, ...push]]);
    } else expect([[], push]).toContainEqual(told);

    game = await person.player.game(game);
    const deadline = Date.parse(game.waitingFor[0].deadline);
    expect([turn, game.waitingFor[0].seat]).toEqual([turn, seat]);
    expect(isQuietAt(person, deadline - 1) && isQuietAt(person, deadline)).toBe(false);
    if (turn === MISSED_TURN) {
      await wait(deadline - now());
      const isNext = ({ waitingFor }) => waitingFor[0].seat !== seat;
      game = await until(() => host.game(game), isNext);
    } else
      ({ game } = await person.player.act(game, 'moves', { move: sensible(game.legalMoves).move }));
  }

  expect(game.result.reason).toBe('home');
  expect([turn > RESTART_TURN, beganInQuiet > 0]).toEqual([true, true]);
  expect(eventsOf(await host.log(game), 'TurnTimedOut')).toHaveLength(1);
}, 180_000);
