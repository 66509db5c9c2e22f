export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  description?: string;
  example?: unknown;
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
}

interface Body {
  description?: string;
  content?: Record<string, { schema: Schema; example?: unknown }>;
}

export interface Spec {
  paths: Record<string, Record<string, { requestBody?: Body; responses: Record<string, Body> }>>;
  components: { schemas: Record<string, Schema> };
  webhooks?: object;
}

const TIME_EXAMPLE = '2026-01-01T12:00:00.000Z';

export function refTo(name: string): string {
  return `#/components/schemas/${name}`;
}

/** Nest writes "this object or null" with `anyOf`, of which NSwag makes an empty class. */
export function writeNullablesAsOneOf(spec: Spec): void {
  for (const { properties = {} } of Object.values(spec.components.schemas)) {
    for (const [name, { anyOf, ...rest }] of Object.entries(properties))
      if (anyOf) properties[name] = { ...rest, oneOf: anyOf };
  }
}

/** Gives every JSON body of every operation an example. */
export function addExamples(spec: Spec): void {
  const { schemas } = spec.components;
  for (const { requestBody, responses } of Object.values(spec.paths).flatMap((path) =>
    Object.values(path),
  )) {
    for (const body of [requestBody, ...Object.values(responses)]) {
      const json = body?.content?.['application/json'];
      if (json) json.example = exampleOf(json.schema, schemas);
    }
  }
}

/** Put together from the examples of the fields. An optional field with none is left out. */
function exampleOf(schema: Schema, schemas: Record<string, Schema>): unknown {
  const { $ref, example, format, items, properties, required = [] } = schema;
  if (example !== undefined) return example;
  const inner = $ref ? schemas[$ref.split('/').at(-1) ?? ''] : (schema.allOf ?? schema.oneOf)?.[0];
  if (inner) return exampleOf(inner, schemas);
  if (items) return [exampleOf(items, schemas)];
  if (format === 'date-time') return TIME_EXAMPLE;
  const shown = Object.entries(properties ?? {}).filter(
    ([name, property]) => required.includes(name) || property.example !== undefined,
  );
  return Object.fromEntries(shown.map(([name, property]) => [name, exampleOf(property, schemas)]));
}
