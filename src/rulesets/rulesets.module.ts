import { FeatureModule } from '../platform/api/index.js';
import { RulesetsEndpoints } from './rulesets.endpoints.js';
import { RulesetsService } from './rulesets.service.js';

@FeatureModule({
  endpoints: [RulesetsEndpoints],
  providers: [RulesetsService],
})
export class RulesetsModule {}
