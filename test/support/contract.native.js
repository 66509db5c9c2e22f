import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

export const spec = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));

/** The spec lets objects gain fields, and events types. Its own service must send none that it does not describe. */
const closed = JSON.parse(JSON.stringify(spec), (key, value) => {
  if (key === 'mapping') return undefined;
  if (key === 'GameEventBase') return {};
  if (key === 'oneOf') return value.filter(({ $ref }) => !$ref?.endsWith('/UnknownEvent'));
  return value?.type === 'object' && value.properties
    ? { additionalProperties: false, ...value }
    : value;
});

const ajv = addFormats(new Ajv2020({ strict: false, discriminator: true }));
ajv.addSchema({ components: closed.components }, 'spec');
const validators = new Map();

export function faultsAgainst(schema, value) {
  if (!validators.has(schema.$ref))
    validators.set(schema.$ref, ajv.compile({ $ref: `spec${schema.$ref}` }));
  const validate = validators.get(schema.$ref);
  return validate(value) ? null : ajv.errorsText(validate.errors);
}

const ROUTES = Object.entries(spec.paths)
  .sort(([a], [b]) => Number(a.includes('{')) - Number(b.includes('{')))
  .map(([path, operations]) => [new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}$`), operations]);

function faultsOfMinimal({ entry, ...rest }) {
  if (Object.keys(rest).length > 0) return 'a minimal answer has only its entry';
  return faultsAgainst({ $ref: '#/components/schemas/Entry' }, entry);
}

/** Throws unless the spec describes this answer: its status, its media type, its body and its code. */
export function checkAgainstSpec(method, url, { status, type, body, headers }) {
  const path = url.split('?')[0];
  const operation = ROUTES.find(([pattern, all]) => pattern.test(path) && all[method])?.[1][method];
  if (!operation || status === 304) return;
  const fail = (why) => {
    throw new Error(
      `${method} ${path} answered ${status} ${JSON.stringify(body).slice(0, 300)}: ${why}`,
    );
  };
  const described = operation.responses[status] ?? fail('the spec has no such status');
  if (status === 204) return;
  const { schema } = described.content[type] ?? fail(`the spec has no ${type}`);
  const isMinimal = headers['preference-applied'] && described.headers['Preference-Applied'];
  const faults = isMinimal ? faultsOfMinimal(body) : schema.$ref && faultsAgainst(schema, body);
  if (faults) fail(faults);
  if (status >= 400 && !described.description.includes(body.code))
    fail('the spec has no such code');
}
