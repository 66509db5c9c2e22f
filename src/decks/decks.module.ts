import { FeatureModule } from '../platform/api/index.js';
import { DecksEndpoints } from './decks.endpoints.js';
import { DecksService } from './decks.service.js';

@FeatureModule({
  endpoints: [DecksEndpoints],
  providers: [DecksService],
  exports: [DecksService],
})
export class DecksModule {}
