import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { map, type Observable } from 'rxjs';

/** Over REST, sends the bytes that a handler gave as base64. */
@Injectable()
export class BytesInterceptor implements NestInterceptor<string, string | Buffer> {
  intercept(context: ExecutionContext, next: CallHandler<string>): Observable<string | Buffer> {
    if (context.getType() !== 'http') return next.handle();
    return next.handle().pipe(map((base64) => Buffer.from(base64, 'base64')));
  }
}
