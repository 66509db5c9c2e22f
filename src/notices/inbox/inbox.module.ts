import { ChatModule } from '../../chat/chat.module.js';
import { GamesModule } from '../../games/games.module.js';
import { IdentityModule } from '../../identity/identity.module.js';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayersModule } from '../../players/players.module.js';
import { InboxEndpoints } from './inbox.endpoints.js';
import { InboxService } from './inbox.service.js';
import { NoticeViews } from './notice-views.js';
import { NoticesService } from './notices.service.js';
import { RecentNotices } from './recent-notices.js';

@FeatureModule({
  imports: [IdentityModule, PlayersModule, GamesModule, ChatModule],
  endpoints: [InboxEndpoints],
  providers: [InboxService, NoticesService, NoticeViews, RecentNotices],
  exports: [NoticeViews],
})
export class InboxModule {}
