import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { Sql } from '../../platform/database/sql.js';
import { Schedules } from '../../players/schedules/schedules.js';
import { AlertDispatcher, type Channel, type News } from '../alerts/alert-dispatcher.js';
import { alertsOf, isAboutTurn } from '../alerts/news.js';
import { MAIL_ATTEMPTS, Mailer } from './mailer.js';

export const EMAIL_CHANNEL = 'email';

const RECIPIENT = `
  SELECT address, unsubscribe_token AS token FROM emails JOIN players ON id = player_id
  WHERE player_id = $1 AND verified AND notices AND NOT banned`;

/** Mails a player the news of all their games at once. */
@Injectable()
export class NoticeMails implements Channel {
  readonly name = EMAIL_CHANNEL;
  readonly wantsWhere = `EXISTS (
    SELECT FROM emails WHERE player_id = (message ->> 'playerId')::uuid AND verified AND notices
      AND (reminders OR message ->> 'type' <> 'deadline-near'))`;
  readonly delayMs: number;
  readonly gamesAtOnce = 100;
  readonly playersAtOnce = 4;
  readonly mostAttempts = MAIL_ATTEMPTS;
  readonly alertsOf = alertsOf;

  constructor(
    config: Config,
    dispatcher: AlertDispatcher,
    private readonly mailer: Mailer,
    private readonly schedules: Schedules,
    private readonly sql: Sql,
  ) {
    this.delayMs = config.mailDelaySeconds * 1000;
    if (mailer.isOn) dispatcher.register(this);
  }

  async send(playerId: string, news: readonly News[]): Promise<boolean> {
    const [recipient] = await this.sql.rows<{ address: string; token: string }>(RECIPIENT, [
      playerId,
    ]);
    if (!recipient) return true;
    const latestLast = news.toSorted((a, b) => a.version - b.version);
    const games = [...new Map(latestLast.map((it) => [it.gameId, it])).values()];
    const timeZone = (await this.schedules.view(playerId)).timeZone ?? 'UTC';
    const unsubscribe = this.mailer.linkTo('unsubscribe', recipient.token);
    return this.mailer.send({
      to: recipient.address,
      subject: subjectOf(games),
      paragraphs: [
        ...games.map((it) => paragraphOf(it, timeZone)),
        `To get no more of these mails:\n${unsubscribe}`,
      ],
      headers: {
        'List-Unsubscribe': `<${unsubscribe}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    });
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
