import { Injectable } from '@nestjs/common';
import { peopleOf } from '../../games/model/notices.js';
import { LogStore } from '../../games/store/log.store.js';
import { ViewsService } from '../../games/views/views.service.js';
import type { Visitor } from '../../identity/caller.js';
import { invalidInput } from '../../platform/errors.js';
import { boardSvg, withinFont } from './drawing/index.js';
import type { PictureQuery } from './pictures.dto.js';
import { PngRenderer } from './png-renderer.js';
import { plainNarrator, sceneOf } from './scenes.js';

@Injectable()
export class PicturesService {
  constructor(
    private readonly log: LogStore,
    private readonly views: ViewsService,
    private readonly renderer: PngRenderer,
  ) {}

  svg(visitor: Visitor, query: PictureQuery): Promise<string> {
    return this.draw(visitor, query, (name) => name);
  }

  /** As base64. */
  async png(visitor: Visitor, query: PictureQuery): Promise<string> {
    return this.renderer.render(visitor, await this.draw(visitor, query, withinFont));
  }

  private async draw(
    visitor: Visitor,
    query: PictureQuery,
    spelled: (name: string) => string,
  ): Promise<string> {
    const { game, state, viewpoint } = await this.views.open(visitor, query.gameId, query);
    const facing = query.facing ?? 0;
    if (facing >= state.seats.length)
      throw invalidInput('facing', `the game has only seats 0 to ${state.seats.length - 1}.`);

    const lastMove = await this.log.lastMove(game.id, state.version);
    const known = await this.views.peopleIn(game, state);
    const people = peopleOf(state).map((id) => ({ id, name: spelled(known.named(id).name) }));
    const scene = sceneOf(state, lastMove, viewpoint.viewer, plainNarrator(state, people));
    return boardSvg(scene, { facing, isLabelled: query.labels === 'holes' });
  }
}
