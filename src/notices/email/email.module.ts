import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../../identity/identity.module.js';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayerRow } from '../../players/player.entity.js';
import { PlayersModule } from '../../players/players.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { PushModule } from '../push/push.module.js';
import { EmailPagesController } from './email-pages.controller.js';
import { EmailEndpoints } from './email.endpoints.js';
import { EmailRow, LetterRow } from './email.entity.js';
import { EmailService } from './email.service.js';
import { LetterSender } from './letter-sender.js';
import { Letters } from './letters.js';
import { Mailer } from './mailer.js';
import { NoticeMails } from './notice-mails.js';
import { PasswordResets } from './password-resets.js';

@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([EmailRow, LetterRow, PlayerRow]),
    IdentityModule,
    PlayersModule,
    AlertsModule,
    PushModule,
  ],
  endpoints: [EmailEndpoints],
  controllers: [EmailPagesController],
  providers: [EmailService, LetterSender, Letters, Mailer, NoticeMails, PasswordResets],
  exports: [EmailService, Mailer],
})
export class EmailModule {}
