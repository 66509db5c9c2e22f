import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { playerName } from '../../engine/index.js';
import { isItsApplication } from '../../games/access/roles.js';
import { type Entry, seenBy } from '../../games/model/events.js';
import { isInvited } from '../../games/model/game.js';
import { type Notice, noticeId } from '../../games/model/notices.js';
import { rematchGuests } from '../../games/model/rematches.js';
import { Committer } from '../../games/store/committer.js';
import { GameStore } from '../../games/store/game.store.js';
import { LogStore } from '../../games/store/log.store.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { dateOf, tournamentIdOf } from '../../games/views/game-view.js';
import { ViewsService } from '../../games/views/views.service.js';
import { warningsOf } from '../../games/views/warnings.js';
import { nth } from '../../lib/lists.js';
import { type Message, message, type Words } from '../../platform/words/message.js';
import { Names } from '../../players/names.js';
import type { NoticeDto } from './inbox.dto.js';

/**
 * Fills a notice out as it is sent. What waits in a job or goes between instances stays
 * small, and holds no name that deleting an account would have to find.
 */
@Injectable()
export class NoticeViews {
  /** By game. A notice mostly follows its commit at once, and then its entry costs no query. */
  private readonly latest = new LRUCache<string, { revision: string; entry: Entry }>({ max: 1000 });

  constructor(
    committer: Committer,
    private readonly games: GameStore,
    private readonly log: LogStore,
    private readonly views: ViewsService,
    private readonly names: Names,
  ) {
    committer.on('committed', ({ after: { id, revision }, steps: [step], notices }) => {
      if (step && notices.length > 0) this.latest.set(id, { revision, entry: step.entry });
    });
  }

  async of(notice: Notice, words: Words): Promise<NoticeDto> {
    const { type, gameId, version, subject } = notice;
    const game = await this.games.current(gameId);
    const naming = subject && (await this.names.one(subject.playerId));
    return {
      id: noticeId(notice),
      type,
      gameId,
      version,
      deadline: dateOf(notice.deadline),
      seat: subject?.seat ?? null,
      waitingPlayerId: subject?.playerId ?? null,
      externalId: naming && isItsApplication(game, notice.playerId) ? naming.externalId : null,
      metadata: game.state.settings.metadata,
      tags: game.state.settings.tags ?? [],
      result: type === 'game-ended' || type === 'result-corrected' ? game.state.play.result : null,
      tournamentId: tournamentIdOf(game),
      text: await this.textOf(notice, game, words),
    };
  }

  private async textOf(notice: Notice, game: StoredGame, words: Words): Promise<string> {
    const { type, subject, exchangeSeat } = notice;
    if (type === 'game-started' || type === 'invited') {
      const { round } = game.state.settings;
      const start = round ? message('notice.round', { round }) : message('table.GameStarted');
      const news = type === 'invited' ? await this.invitation(notice, game, words) : start;
      const warnings = warningsOf(game.state, words).filter(
        ({ code }) => type === 'invited' || code === 'UNRATED_REPEAT',
      );
      return [words.say(news), ...warnings.map((it) => it.detail)].join(' ');
    }
    const entry = await this.entryOf(game, notice.version);
    const narrator = await this.views.narratorOf(game, words.language, [entry], entry.version);
    const name = narrator.nameOf(subject?.seat ?? 0);
    if (type === 'deadline-near') return words.say(message('notice.deadlineNear', { name }));

    const events = entry.events.map((it) => seenBy('spectator', it));
    const told = narrator.entryMessages({ ...entry, events });
    if (type === 'all-away') return words.sayAll([...told, message('notice.allAway')]);
    if (type !== 'your-turn' && type !== 'turn-started') return words.sayAll(told);
    const next = exchangeSeat === undefined ? 'notice.turn' : 'notice.gift';
    return words.sayAll([...told, message(next, { name })]);
  }

  private async invitation(notice: Notice, { state }: StoredGame, words: Words): Promise<Message> {
    const { playerId, seat } = notice.subject ?? { playerId: notice.playerId, seat: null };
    const nameOf = async (id: string): Promise<string> =>
      playerName(await this.names.one(id), words);
    const name = await nameOf(playerId);
    if (seat !== null && state.status === 'playing' && isInvited(state, playerId))
      return message('table.SubstituteInvited', { name, seat });
    const names = await Promise.all(
      rematchGuests(state)
        .filter((id) => id !== playerId)
        .map(nameOf),
    );
    if (names.length === 0) return message('notice.invited', { name });
    return message(state.settings.rated ? 'notice.ratedRematch' : 'notice.rematch', {
      name,
      names,
    });
  }

  private async entryOf({ id, revision }: StoredGame, version: number): Promise<Entry> {
    const latest = this.latest.get(id);
    if (latest?.revision === revision && latest.entry.version === version) return latest.entry;
    return nth(await this.log.entries(id, version - 1, version), 0);
  }
}
