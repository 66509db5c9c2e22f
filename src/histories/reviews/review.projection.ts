import type { Projection } from '../../games/store/projection.js';
import { ReviewRow } from './review.entity.js';

/** A review is worked out again when it is next asked for. */
export const REVIEW_PROJECTION: Projection = {
  async rebuildGame(manager, { id }) {
    await manager.delete(ReviewRow, { gameId: id });
  },
};
