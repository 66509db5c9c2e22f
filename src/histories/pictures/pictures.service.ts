import { Injectable } from '@nestjs/common';
import { LogService } from '../../games/log/log.service.js';
import { peopleOf } from '../../games/model/notices.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Visitor } from '../../identity/caller.js';
import { invalidInput } from '../../platform/errors.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { withinFont } from './drawing/plain-text.js';
import type { PictureQuery } from './pictures.dto.js';
import { PngRenderer } from './png-renderer.js';
import { plainNarrator, sceneOf } from './scenes.js';

@Injectable()
export class PicturesService {
  constructor(
    private readonly log: LogService,
    private readonly views: ViewsService,
    private readonly renderer: PngRenderer,
  ) {}

  svg(visitor: Visitor, query: PictureQuery): Promise<string> {
    return this.draw(visitor, 'boardSvg', query, (name) => name);
  }

  /** As base64. */
  async png(visitor: Visitor, query: PictureQuery): Promise<string> {
    return this.renderer.render(visitor, await this.draw(visitor, 'boardPng', query, withinFont));
  }

  private async draw(
    visitor: Visitor,
    action: 'boardSvg' | 'boardPng',
    query: PictureQuery,
    spelled: (name: string) => string,
  ): Promise<string> {
    const moment = await this.views.open(visitor, query.gameId, action, query);
    const { game, state, viewpoint } = moment;
    const facing = query.facing ?? 0;
    if (facing >= state.seats.length)
      throw invalidInput('facing', `the game has only seats 0 to ${state.seats.length - 1}.`);

    const lastMove = await this.log.lastMove(moment);
    const known = await this.views.peopleIn(game, state);
    const people = peopleOf(state).map((id) => {
      const { name, bot } = known.named(id);
      return { id, name: spelled(name), bot };
    });
    const words = wordsIn(visitor.language);
    const narrator = plainNarrator(state, people, words);
    const scene = sceneOf(state, lastMove, viewpoint.viewer, narrator, words);
    const { boardSvg } = await import('./drawing/board-svg.js');
    return boardSvg(scene, { facing, isLabelled: query.labels === 'holes' });
  }
}
