import { getNamedType, isNonNullType } from 'graphql';
import { spec } from './contract.native.js';
import { schema } from './selection.js';

/** What a path's `{id}` or GraphQL's `id` stands for is told by the collection that it follows. */
function meaningOf(name, path) {
  if (name === 'first') return 'limit';
  if (name !== 'id') return name;
  const [, collection = ''] = /(\w+?)s?\/{id}/.exec(path) ?? [];
  return `${collection}Id`;
}

function bodyFields({ requestBody }) {
  const reference = requestBody?.content['application/json'].schema.$ref;
  const { properties = {}, required = [] } =
    spec.components.schemas[reference?.split('/').at(-1)] ?? {};
  return Object.keys(properties).map((name) => ({
    name,
    in: 'body',
    required: required.includes(name),
  }));
}

const OVER_REST = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    api: 'rest',
    name: operation.operationId,
    kind: operation.responses[200]?.content?.['text/event-stream']
      ? 'subscription'
      : method === 'get'
        ? 'query'
        : 'mutation',
    method,
    path,
    inputs: [...(operation.parameters ?? []), ...bodyFields(operation)].map((input) => ({
      ...input,
      meaning: meaningOf(input.name, path),
    })),
  })),
);

const OVER_GRAPHQL = ['query', 'mutation', 'subscription'].flatMap((kind) =>
  Object.values(schema.getRootType(kind).getFields()).map((field) => {
    const { path } = OVER_REST.find(({ name }) => name === field.name) ?? {};
    const inputs = field.args.flatMap((argument) =>
      kind === 'mutation' ? Object.values(getNamedType(argument.type).getFields()) : argument,
    );
    return {
      api: 'graphql',
      name: field.name,
      kind,
      field,
      inputs: inputs.map(({ name, type }) => ({
        name,
        required: isNonNullType(type),
        meaning: meaningOf(name, path),
      })),
    };
  }),
);

/** Every operation in the two specs. An input's `meaning` is its name, made the same in both. */
export const OPERATIONS = [...OVER_REST, ...OVER_GRAPHQL];
