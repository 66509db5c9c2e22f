import { type Caller, Who } from '../../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Page,
  PageQuery,
  Pager,
} from '../../platform/api/index.js';
import { type BlockDto, BlockInput, BlockPage } from './blocks.dto.js';
import { BlocksService } from './blocks.service.js';

@Endpoints('Players')
export class BlocksEndpoints {
  constructor(
    private readonly blocks: BlocksService,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'blockPlayer',
    route: 'PUT /v1/me/blocks/{playerId}',
    summary: 'Block a player',
    description:
      'They can no longer invite me, join a table that I host or sit at, or be matched with me.',
    access: 'player',
    input: BlockInput,
    errors: ['LIMIT_REACHED'],
  })
  async block(@Who() caller: Caller, @Input() { playerId }: BlockInput): Promise<true> {
    await this.blocks.block(caller, playerId);
    return true;
  }

  @Endpoint({
    name: 'unblockPlayer',
    route: 'DELETE /v1/me/blocks/{playerId}',
    summary: 'Block a player no longer',
    description: 'It does nothing if they were not blocked.',
    access: 'player',
    input: BlockInput,
  })
  async unblock(@Who() caller: Caller, @Input() { playerId }: BlockInput): Promise<true> {
    await this.blocks.unblock(caller.playerId, playerId);
    return true;
  }

  @Endpoint({
    name: 'myBlocks',
    route: 'GET /v1/me/blocks',
    summary: 'List whom I have blocked',
    description: 'Oldest first.',
    access: 'player',
    input: PageQuery,
    output: BlockPage,
  })
  async list(@Who() caller: Caller, @Input() query: PageQuery): Promise<Page<BlockDto>> {
    const blocks = await this.blocks.list(caller.playerId);
    return this.pager.slice(blocks, query, ({ player }) => player.id);
  }
}
