import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { Sql } from '../../platform/database/sql.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { message, type Message, type Words } from '../../platform/words/message.js';
import type { PlayerRow } from '../../players/player.entity.js';
import { Schedules } from '../../players/schedules/schedules.js';
import { Alerts, type News } from '../alerts/alerts.js';
import { alertsOf, isAboutTurn } from '../alerts/news.js';
import type { EmailRow } from './email.entity.js';
import { Mailer } from './mailer.js';

const RECIPIENT = `
  SELECT address, notices, reminders, locale, unsubscribe_token AS "unsubscribeToken"
  FROM emails JOIN players ON id = player_id WHERE player_id = $1 AND verified AND NOT banned`;

type Recipient = Pick<EmailRow, 'address' | 'notices' | 'reminders' | 'unsubscribeToken'> &
  Pick<PlayerRow, 'locale'>;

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
    const words = wordsIn(to.locale);
    const unsubscribeLink = this.mailer.linkTo('unsubscribe', to.unsubscribeToken, to.locale);
    const paragraphs = [
      ...games.map((it) => paragraphOf(it, timeZone, words)),
      `${words.say(message('mail.unsubscribe'))}\n${unsubscribeLink}`,
    ];
    const [subject, { language }] = [words.say(subjectOf(games)), words];
    const mail = { to: to.address, language, subject, paragraphs, unsubscribeLink };
    return this.mailer.send(mail, stopping);
  }
}

function subjectOf(games: readonly News[]): Message {
  const [first] = games;
  if (first && games.length === 1) return message(`subject.${first.headline}`);
  return message(games.every(isAboutTurn) ? 'subject.turns' : 'subject.news', {
    count: games.length,
  });
}

function paragraphOf(news: News, timeZone: string, words: Words): string {
  const { text, deadline, url } = news;
  if (deadline === null) return `${text}\n${url}`;
  const style = { dateStyle: 'full', timeStyle: 'short', timeZone } as const;
  const time = new Intl.DateTimeFormat(words.locale, style).format(deadline);
  const due = message(isAboutTurn(news) ? 'mail.moveBy' : 'mail.returnBy', { time, timeZone });
  return `${text}\n${words.say(due)}\n${url}`;
}
