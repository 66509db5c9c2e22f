import { Injectable } from '@nestjs/common';
import { LogStore } from '../../games/store/log.store.js';
import { type Moment, ViewsService } from '../../games/views/views.service.js';
import { boardSvg } from './drawing/index.js';
import { sceneOf } from './scenes.js';

@Injectable()
export class PicturesService {
  constructor(
    private readonly log: LogStore,
    private readonly views: ViewsService,
  ) {}

  async svgOf({ game, state, viewpoint }: Moment): Promise<string> {
    const lastMove = await this.log.lastMove(game.id, state.version);
    const people = await this.views.peopleIn(game, state);
    return boardSvg(sceneOf(state, lastMove, viewpoint.viewer, (id) => people.named(id).name));
  }
}
