import {
  applyDecorators,
  Header,
  HttpCode,
  RequestMapping,
  RequestMethod,
  type Type,
  UseInterceptors,
} from '@nestjs/common';
import {
  ApiBody,
  ApiExtraModels,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  getSchemaPath,
} from '@nestjs/swagger';
import { ApiError, ERROR_CODES, type ErrorCode } from '../errors.js';
import { BytesInterceptor } from '../http/bytes.interceptor.js';
import { EventStreamInterceptor } from '../http/event-stream.interceptor.js';
import { LongPageInterceptor } from '../http/long-page.interceptor.js';
import { ProblemDto, problemOf, STATUS_OF } from '../http/problem.js';
import { fieldsOf, type InputField, isInBody, schemaOf } from './input.js';
import { hasBody, type Operation, Serves } from './operation.js';

const ACT_AS = {
  name: 'Act-As',
  description: 'With an application’s key, the `externalId` of the player to act as.',
  required: false,
  schema: { type: 'string' },
};

const LANG = {
  name: 'lang',
  description:
    'The language, such as `fr`, where you cannot send `Accept-Language`. It wins over that.',
  required: false,
  schema: { type: 'string' },
};

const PREFERENCE_APPLIED = {
  'Preference-Applied': {
    description: '`return=minimal`, if the answer is the short one that `Prefer` asked for.',
    schema: { type: 'string' },
  },
};

/** Serves an operation over REST, and describes it in OpenAPI. */
export function Route(operation: Operation): MethodDecorator {
  const { name, route, summary, description, access, input, output, creates } = operation;
  const [method, path = ''] = route.split(' ') as [keyof typeof RequestMethod, string];
  const status = creates ? 201 : output ? 200 : 204;
  const fields = input ? fieldsOf(input) : [];
  const security: Record<string, string[]>[] =
    access === 'anyone' ? [{}, { bearer: [] }] : [{ bearer: [] }];
  const takesActAs = access !== 'application' && access !== 'operator';

  return applyDecorators(
    Serves(operation),
    RequestMapping({ path: path.replace(/{(\w+)}/g, ':$1'), method: RequestMethod[method] }),
    HttpCode(status),
    ...sendingOf(operation),
    ApiOperation({ operationId: name, summary, description, security }),
    ...fields.flatMap((field) => parameterOf(operation, field)),
    ...(isOpenedByBrowser(operation) ? [ApiQuery(LANG)] : []),
    ...(takesActAs ? [ApiHeader(ACT_AS)] : []),
    ...(operation.minimal ? [preferHeaderOf(operation.minimal)] : []),
    ...(hasBody(operation) ? bodyOf(operation, fields) : []),
    ...answerOf(operation, status),
    ...(operation.empty ? [ApiResponse({ status: 204, description: operation.empty })] : []),
    ...errorsOf(operation),
  );
}

function preferHeaderOf(description: string): MethodDecorator {
  return ApiHeader({ name: 'Prefer', description, required: false, schema: { type: 'string' } });
}

/** An `EventSource` and an `<img>` send no header of their page's choosing. */
function isOpenedByBrowser({ kind, media }: Operation): boolean {
  return kind === 'subscription' || (media?.type.startsWith('image/') ?? false);
}

function sendingOf({ kind, media, output }: Operation): MethodDecorator[] {
  if (kind === 'subscription') return [UseInterceptors(EventStreamInterceptor)];
  if (media?.isBinary)
    return [Header('content-type', media.type), UseInterceptors(BytesInterceptor)];
  if (media) return [Header('content-type', contentTypeOf(media.type))];
  return typeof output === 'object' ? [UseInterceptors(LongPageInterceptor)] : [];
}

/** JSON, and so NDJSON, is always UTF-8 and takes no `charset`. */
function contentTypeOf(type: string): string {
  return type.endsWith('json') ? type : `${type}; charset=utf-8`;
}

function parameterOf(operation: Operation, field: InputField): MethodDecorator[] {
  const { name, path, header, description, optional } = field;
  const common = { description, required: !optional, schema: schemaOf(field) as object };
  if (path) return [ApiParam({ ...common, name: path })];
  if (header) return [ApiHeader({ ...common, name: header })];
  return field.query || (isInBody(field) && !hasBody(operation))
    ? [ApiQuery({ ...common, name })]
    : [];
}

function bodyOf({ input }: Operation, fields: readonly InputField[]): MethodDecorator[] {
  const whole = fields.find(({ body }) => body)?.body;
  if (whole) return [ApiBody({ type: whole })];
  const parts = fields.filter(isInBody);
  return parts.length > 0
    ? [ApiBody({ type: input, required: parts.some((it) => !it.optional) })]
    : [];
}

function answerOf(operation: Operation, status: number): MethodDecorator[] {
  const { kind, output, media, summary, minimal } = operation;
  const type = typeof output === 'object' ? output.rest : output === 'string' ? undefined : output;
  const headers = minimal ? PREFERENCE_APPLIED : undefined;
  if (!media)
    return [ApiResponse({ status, type, headers, description: type ? `${summary}.` : 'Done.' })];
  const item = media.item ?? (kind === 'subscription' ? type : undefined);
  const schema = {
    type: 'string',
    ...(media.isBinary && { format: 'binary' }),
    ...(item && sequenceOf(item, media.type)),
  };
  const content = { [media.type]: { schema, example: media.example } };
  return [
    ApiExtraModels(...(item ? [item] : [])),
    ApiResponse({ status, content, description: `${summary}.` }),
  ];
}

/** The body stays a string, since a generated client would parse any other type as one JSON value. */
function sequenceOf(item: Type, contentMediaType: string): object {
  const items = { $ref: getSchemaPath(item) };
  const description = 'A sequence of JSON values: the `data` of each event, or each line.';
  return { description, contentMediaType, contentSchema: { type: 'array', items } };
}

function errorsOf(operation: Operation): MethodDecorator[] {
  const codes = new Set<ErrorCode>([
    'INVALID_INPUT',
    'UNAUTHENTICATED',
    'FORBIDDEN',
    ...(operation.access === 'operator' ? [] : (['BANNED'] as const)),
    'NOT_FOUND',
    ...(operation.errors ?? []),
    ...(hasBody(operation) ? (['PAYLOAD_TOO_LARGE', 'UNSUPPORTED_MEDIA_TYPE'] as const) : []),
    'RATE_LIMITED',
    'UNAVAILABLE',
  ]);
  if (operation.input && fieldsOf(operation.input).some(({ name }) => name === 'idempotencyKey')) {
    codes.add('IDEMPOTENCY_KEY_REUSED');
  }
  const schema = { $ref: getSchemaPath(ProblemDto) };
  return [...new Set([...codes].map((code) => STATUS_OF[code]))].map((status) => {
    const own = [...codes].filter((code) => STATUS_OF[code] === status);
    const description = own.map((code) => `\`${code}\`: ${ERROR_CODES[code]}`).join('\n\n');
    const [example] = own.map((code) => problemOf(new ApiError(code, ERROR_CODES[code])));
    return ApiResponse({
      status,
      description,
      content: { 'application/problem+json': { schema, example } },
    });
  });
}
