import { TypeOrmModule } from '@nestjs/typeorm';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayersModule } from '../../players/players.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { EmailPagesController } from './email-pages.controller.js';
import { EmailEndpoints } from './email.endpoints.js';
import { EmailRow, MailedLinkRow } from './email.entity.js';
import { EmailService } from './email.service.js';
import { MailedLinks } from './mailed-links.js';
import { Mailer } from './mailer.js';
import { NoticeMails } from './notice-mails.js';
import { PasswordResets } from './password-resets.js';

@FeatureModule({
  imports: [TypeOrmModule.forFeature([EmailRow, MailedLinkRow]), PlayersModule, AlertsModule],
  endpoints: [EmailEndpoints],
  controllers: [EmailPagesController],
  providers: [EmailService, MailedLinks, Mailer, NoticeMails, PasswordResets],
  exports: [Mailer],
})
export class EmailModule {}
