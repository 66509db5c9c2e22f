import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/games.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { ChatEndpoints } from './chat.endpoints.js';
import { ChatService } from './chat.service.js';
import { MessageStreams } from './message-streams.js';
import { MessageRow } from './message.entity.js';
import { MessageStore } from './message.store.js';

@FeatureModule({
  imports: [TypeOrmModule.forFeature([MessageRow]), IdentityModule, PlayersModule, GamesModule],
  endpoints: [ChatEndpoints],
  providers: [ChatService, MessageStore, MessageStreams],
  exports: [ChatService, MessageStore],
})
export class ChatModule {}
