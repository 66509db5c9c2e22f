import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { Sql } from '../../platform/database/sql.js';
import { Schedules } from '../../players/schedules/schedules.js';
import { Alerts, type News } from '../alerts/alerts.js';
import { alertsOf, isAboutTurn } from '../alerts/news.js';
import type { EmailRow } from './email.entity.js';
import { Mailer } from './mailer.js';

const RECIPIENT = `
  SELECT address, notices, reminders, unsubscribe_token AS "unsubscribeToken"
  FROM emails JOIN players ON id = player_id WHERE player_id = $1 AND verified AND NOT banned`;

type Recipient = Pick<EmailRow, 'address' | 'notices' | 'reminders' | 'unsubscribeToken'>;

/** Mails a player the news of all their games at once. */
@Injectable()
export class NoticeMails {
  constructor(
    config: Config,
    alerts: Alerts,
    private readonly mailer: Mailer,
    private readonly schedules: Schedules,
    private readonly sql: Sql,
  ) {
    alerts.register({
      name: 'news-mail',
      ...mailer.jobSettings,
      batch: 100,
      gathers: true,
      delayMs: config.mailDelaySeconds * 1000,
      lanes: `SELECT '' FROM emails WHERE player_id = owner AND verified
        AND CASE payload ->> 'type' WHEN 'deadline-near' THEN reminders ELSE notices END`,
      alertsOf,
      send: ({ owner }, news, stopping) => this.send(owner, news, stopping),
    });
  }

  private async send(
    playerId: string,
    all: readonly News[],
    stopping: AbortSignal,
  ): Promise<'done' | 'failed'> {
    const [to] = await this.sql.rows<Recipient>(RECIPIENT, [playerId]);
    const news = all.filter(({ type }) => (type === 'deadline-near' ? to?.reminders : to?.notices));
    if (!to || news.length === 0) return 'done';
    const latestLast = news.toSorted((a, b) => a.version - b.version);
    const games = [...new Map(latestLast.map((it) => [it.gameId, it])).values()];
    const timeZone = (await this.schedules.view(playerId)).timeZone ?? 'UTC';
    const unsubscribeLink = this.mailer.linkTo('unsubscribe', to.unsubscribeToken);
    const paragraphs = [
      ...games.map((it) => paragraphOf(it, timeZone)),
      `To get no more of these mails:\n${unsubscribeLink}`,
    ];
    const mail = { to: to.address, subject: subjectOf(games), paragraphs, unsubscribeLink };
    return this.mailer.send(mail, stopping);
  }
}

function subjectOf(games: readonly News[]): string {
  const [first] = games;
  if (first && games.length === 1) return `Marbled: ${first.headline}`;
  return `Marbled: ${games.every(isAboutTurn) ? 'It is your turn in' : 'News of'} ${games.length} games`;
}

function paragraphOf(news: News, timeZone: string): string {
  const { text, deadline, url } = news;
  if (deadline === null) return `${text}\n${url}`;
  const format = new Intl.DateTimeFormat('en-GB', {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone,
  });
  const verb = isAboutTurn(news) ? 'Move' : 'Return';
  return `${text}\n${verb} by ${format.format(deadline)} (${timeZone}).\n${url}`;
}
