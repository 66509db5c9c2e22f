import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { OpenStreams } from '../../identity/open-streams.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { TicketStore } from './ticket.store.js';

const RENEW_MS = 2000;

/** Keeps the quick tickets of players who have a stream open here. */
@Injectable()
export class TicketUpkeep implements OnApplicationBootstrap {
  constructor(
    private readonly tickets: TicketStore,
    private readonly streams: OpenStreams,
    private readonly tasks: BackgroundTasks,
  ) {}

  onApplicationBootstrap(): void {
    this.tasks.every('renew the tickets of listeners', RENEW_MS, () => this.renew());
  }

  private async renew(): Promise<void> {
    const awaited = await this.tickets.awaitedPlayers();
    await this.tickets.noteSeen(awaited.filter((id) => this.streams.isListening(id)));
  }
}
