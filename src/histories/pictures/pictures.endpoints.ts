import { type Visitor, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { PictureQuery } from './pictures.dto.js';
import { PicturesService } from './pictures.service.js';

@Endpoints('Histories')
export class PicturesEndpoints {
  constructor(private readonly pictures: PicturesService) {}

  @Endpoint({
    name: 'boardSvg',
    route: 'GET /v1/games/{id}/board.svg',
    summary: 'Get a picture of the board',
    description:
      'At any version, as SVG, with the last move marked and told, and the cards that the view shows.',
    access: 'anyone',
    evenIfClosed: true,
    input: PictureQuery,
    output: 'string',
    media: { type: 'image/svg+xml', example: '<svg xmlns="http://www.w3.org/2000/svg">…</svg>' },
    errors: ['FORBIDDEN'],
  })
  svg(@Who() visitor: Visitor, @Input() query: PictureQuery): Promise<string> {
    return this.pictures.svg(visitor, query);
  }

  @Endpoint({
    name: 'boardPng',
    route: 'GET /v1/games/{id}/board.png',
    summary: 'Get a picture of the board as PNG',
    description:
      'The same picture as the SVG, for chat and mail. GraphQL gives it as base64. For one that others will see, ask for the view `spectator`: by default it shows your hand.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'picture',
    input: PictureQuery,
    output: 'string',
    media: { type: 'image/png', example: '‰PNG…', isBinary: true },
    errors: ['FORBIDDEN'],
  })
  png(@Who() visitor: Visitor, @Input() query: PictureQuery): Promise<string> {
    return this.pictures.png(visitor, query);
  }
}
