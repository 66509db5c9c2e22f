import { type Caller, Who } from '../identity/caller.js';
import { Endpoint, Endpoints } from '../platform/api/index.js';
import { DeletionService } from './deletion.service.js';

@Endpoints('Players')
export class AccountsEndpoints {
  constructor(private readonly deletion: DeletionService) {}

  @Endpoint({
    name: 'deleteMe',
    route: 'DELETE /v1/me',
    summary: 'Delete my account',
    description:
      'Resigns my games, and removes my name, login, tokens and webhooks for good. Other people’s histories stay whole.',
    access: 'player',
  })
  async delete(@Who() caller: Caller): Promise<true> {
    await this.deletion.deleteAccount(caller.playerId);
    return true;
  }
}
