import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { mergeMap, type Observable } from 'rxjs';
import { range } from '../../lib/lists.js';
import { callOf, insertsOf } from '../api/call.js';
import { Page } from '../api/page.js';
import { Pacer } from '../pacer.js';

const ITEMS_AT_ONCE = 20;

/** Over REST, writes a long page's JSON a turn at a time. A thousand games are several megabytes. */
@Injectable()
export class LongPageInterceptor implements NestInterceptor {
  constructor(private readonly pacer: Pacer) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    if (context.getType() !== 'http') return next.handle();
    return next.handle().pipe(mergeMap((answer) => this.bodyOf(answer, context)));
  }

  private async bodyOf(answer: unknown, context: ExecutionContext): Promise<unknown> {
    const { visitor } = callOf(context);
    if (!visitor || !(answer instanceof Page) || answer.nodes.length <= ITEMS_AT_ONCE)
      return answer;
    const { items, next } = answer.toJSON();
    // All the turns are asked for now, so that the caller's next page begins only after them.
    const parts = await Promise.all(
      range(Math.ceil(items.length / ITEMS_AT_ONCE)).map(async (part) => {
        await this.pacer.turn(visitor);
        const some = items.slice(part * ITEMS_AT_ONCE, (part + 1) * ITEMS_AT_ONCE);
        return Buffer.from(
          (part === 0 ? '{"items":[' : ',') +
            insertsOf(callOf(context)).stringify(some).slice(1, -1),
        );
      }),
    );
    context.switchToHttp().getResponse<FastifyReply>().type('application/json; charset=utf-8');
    return Buffer.concat([...parts, Buffer.from(`],"next":${JSON.stringify(next)}}`)]);
  }
}
