import { Listing } from '../listing.js';
import type { CallOptions } from '../options.js';
import type {
  Analysis,
  Board,
  DeckKind,
  Preset,
  QueryOf,
  RuleBook,
  Ruleset,
  Schemas,
  WithRuleset,
} from '../types.js';
import { callGroup } from './group.js';

/** What can be played, and how. */
export const rulesCalls = callGroup({
  async board(ruleset: QueryOf<'board'> | Ruleset, options?: CallOptions): Promise<Board> {
    // House rules do not fit in a query.
    if ('house' in ruleset && ruleset.house) {
      const body = { ruleset } as Schemas['RulesInput'];
      return (await this.http.repeatable(options, (api) => api.POST('/v1/rules', { body }))).board;
    }
    const params = { query: ruleset as QueryOf<'board'> };
    return this.http.repeatable(options, (api) => api.GET('/v1/boards', { params }));
  },

  rulesets(query: QueryOf<'rulesets'> = {}, options?: CallOptions): Listing<Ruleset> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/rulesets', { params }));
    });
  },

  decks(query: QueryOf<'decks'> = {}, options?: CallOptions): Listing<DeckKind> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/decks', { params }));
    });
  },

  presets(query: QueryOf<'presets'> = {}, options?: CallOptions): Listing<Preset> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/presets', { params }));
    });
  },

  rules(input: WithRuleset<Schemas['RulesInput']>, options?: CallOptions): Promise<RuleBook> {
    const body = input as Schemas['RulesInput'];
    return this.http.repeatable(options, (api) => api.POST('/v1/rules', { body }));
  },

  gameRules(
    id: string,
    query: QueryOf<'gameRules'> = {},
    options?: CallOptions,
  ): Promise<RuleBook> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/rules', { params }));
  },

  analysis(
    input: WithRuleset<Schemas['AnalysisInput']>,
    options?: CallOptions & QueryOf<'analysis'>,
  ): Promise<Analysis> {
    const body = input as Schemas['AnalysisInput'];
    const params = { query: { text: options?.text } };
    return this.http.repeatable(options, (api) => api.POST('/v1/analysis', { params, body }));
  },
});
