import { FeatureModule } from '../platform/api/index.js';
import { LongLists } from './long-lists.js';
import { RulesetsEndpoints } from './rulesets.endpoints.js';
import { RulesetsService } from './rulesets.service.js';

@FeatureModule({
  endpoints: [RulesetsEndpoints],
  providers: [RulesetsService, LongLists],
  exports: [LongLists],
})
export class RulesetsModule {}
