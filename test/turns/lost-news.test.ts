import { Module } from '@nestjs/common';
import { Bus } from '../../dist/src/platform/database/bus.js';
import { botsAt, DUEL, register } from '../support/api.js';
import { newDatabase, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';
import { listen } from '../support/streams.js';

const useFactory = (bus) => (bus.hear = () => undefined);

@Module({ providers: [{ provide: 'deafness', inject: [Bus], useFactory }] })
class DeafModule {}

withPostgres('an instance that hears no NOTIFY', () => {
  test('tells every kind of notice late, each once, and none from before the stream', async () => {
    const database = await newDatabase();
    const [one, deaf] = [
      await Service.start(database),
      await Service.start(database, { imports: [DeafModule] }),
    ];
    try {
      const [player, host] = [await register(one), await register(one)];
      const againstBot = { ruleset: DUEL, dealer: 1, bots: botsAt([1]) };
      await player.act(await player.create(againstBot), 'resign');
      const notices = await listen(player.on(deaf), '/v1/me/stream');

      const here = await player.on(deaf).act(await player.on(deaf).create(againstBot), 'resign');
      const invitation = await host.create({ ruleset: DUEL, invite: [player.id] });
      const there = await player.act(await player.create(againstBot), 'resign');
      await notices.waitFor(({ id }) => id === `${there.id}_2_game-ended`);
      const heard = notices.items.filter(({ type }) => type !== 'your-turn');
      expect(heard.map(({ gameId, type }) => [gameId, type])).toEqual([
        [here.id, 'game-started'],
        [here.id, 'game-ended'],
        [invitation.id, 'invited'],
        [there.id, 'game-started'],
        [there.id, 'game-ended'],
      ]);
      notices.close();
    } finally {
      await Promise.all([one.stop(), deaf.stop()]);
    }
  });
});
