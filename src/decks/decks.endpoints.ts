import { Endpoint, Endpoints, Input, type Page, PageQuery, Pager } from '../platform/api/index.js';
import { type DeckKindDto, DeckKindPage } from './decks.dto.js';
import { DecksService } from './decks.service.js';

@Endpoints('Decks')
export class DecksEndpoints {
  constructor(
    private readonly decks: DecksService,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'decks',
    route: 'GET /v1/decks',
    summary: 'List the kinds of deck',
    description: 'Each with its cards in notation.',
    access: 'anyone',
    evenIfClosed: true,
    input: PageQuery,
    output: DeckKindPage,
  })
  list(@Input() query: PageQuery): Page<DeckKindDto> {
    return this.pager.slice(this.decks.kinds(), query, ({ id }) => id);
  }
}
