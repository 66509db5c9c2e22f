import type { CallOptions, CommandOptions } from '../options.js';
import type { Plan, Schedule, Schemas } from '../types.js';
import { callGroup } from './group.js';

/** Fitting games into a life: quiet time, vacations and planned moves. */
export const turnCalls = callGroup({
  mySchedule(options?: CallOptions): Promise<Schedule> {
    return this.http.repeatable(options, (api) => api.GET('/v1/me/schedule'));
  },

  setSchedule(body: Schemas['ScheduleInput'], options?: CallOptions): Promise<Schedule> {
    return this.http.repeatable(options, (api) => api.PUT('/v1/me/schedule', { body }));
  },

  setVacation({ until }: { until: Date | string }, options?: CallOptions): Promise<Schedule> {
    const body = { until: until instanceof Date ? until.toISOString() : until };
    return this.http.repeatable(options, (api) => api.PUT('/v1/me/vacation', { body }));
  },

  endVacation(options?: CallOptions): Promise<Schedule> {
    return this.http.repeatable(options, (api) => api.DELETE('/v1/me/vacation'));
  },

  setPlan(id: string, body: Schemas['SetPlanInput'], options?: CommandOptions): Promise<Plan> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.PUT('/v1/games/{id}/plan', { params, body }));
  },

  plan(id: string, options?: CallOptions): Promise<Plan> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/plan', { params }));
  },

  async deletePlan(id: string, options?: CommandOptions): Promise<void> {
    const params = { path: { id } };
    await this.http.keyed(options, (api) => api.DELETE('/v1/games/{id}/plan', { params }));
  },
});
