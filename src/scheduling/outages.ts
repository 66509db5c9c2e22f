import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Between, LessThan, Repository } from 'typeorm';
import { WallClock } from '../platform/wall-clock.js';
import type { Span } from '../players/schedules/calendar.js';
import { Heartbeat, LONGEST_GAP_MS } from './heartbeat.js';
import { OutageRow } from './outage.entity.js';

/** Knows when the service was down, so that nobody's clock is charged for it. */
@Injectable()
export class Outages {
  constructor(
    private readonly heartbeat: Heartbeat,
    private readonly clock: WallClock,
    @InjectRepository(OutageRow) private readonly outages: Repository<OutageRow>,
  ) {}

  /**
   * The outages since a clock started that began before its deadline, by this instance's time. There
   * are no beats while no clock runs, so only the part of a gap that is after the start is judged.
   */
  async between(since: number, deadline: number): Promise<Span[]> {
    await this.heartbeat.refresh();
    const { skew } = this.heartbeat;
    const gaps = await this.outages.findBy({
      // One that ends in the future came of a clock that has since been put back.
      endedAt: Between(
        new Date(since + skew + LONGEST_GAP_MS),
        new Date(this.clock.now() + skew + LONGEST_GAP_MS),
      ),
      startedAt: LessThan(new Date(deadline + skew)),
    });
    return gaps.map(({ startedAt, endedAt }) => ({
      from: Math.max(since, startedAt.getTime() - skew),
      until: endedAt.getTime() - skew,
    }));
  }
}
