import { Endpoint, In, Input, InputFields } from '../../dist/src/platform/api/index.js';
import { Caller, refusal, register } from '../support/api.js';
import { useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';
import { ProbeModule } from './probe.module.js';

const service = useService({}, { imports: [ProbeModule] });
const nobody = new Caller(service);

const outcomeOf = ({ data, errors }) => errors?.[0].extensions ?? Object.values(data)[0];

/** What a query of `text=hi` comes to over REST, GraphQL and a WebSocket: its answer or its code. */
async function askEveryWay(name) {
  const query = `{ ${name}(text: "hi") { text } }`;
  const { body } = await nobody.get(`/v1/probe/${name}?text=hi`);
  const socket = subscribe(nobody, query);
  const [item] = await socket.end();
  return [
    body.code ? { code: body.code } : body,
    outcomeOf(await nobody.graphql(query)),
    item ?? socket.errors[0].extensions,
  ];
}

async function sendBothWays(name, type, input) {
  const { code, field, text } = (await nobody.post(`/v1/probe/${name}`, input)).body;
  const mutation = `mutation ($input: ${type}!) { ${name}(input: $input) { text } }`;
  return [code ? { code, field } : { text }, outcomeOf(await nobody.graphql(mutation, { input }))];
}

describe('over both APIs', () => {
  test.each([
    ['a guard above the endpoint refuses', 'guardedAbove', { code: 'FORBIDDEN' }],
    ['a guard below the endpoint refuses', 'guardedBelow', { code: 'FORBIDDEN' }],
    ['a pipe changes the input', 'piped', { text: 'HI' }],
    ['an interceptor changes the answer', 'intercepted', { text: 'hi!' }],
    ['an endpoint with none of them just answers', 'echo', { text: 'hi' }],
  ])('%s', async (_, name, outcome) => {
    expect(await askEveryWay(name)).toEqual([outcome, outcome, outcome]);
  });

  test('one method serves a stream, and one guard shuts it', async () => {
    const document = (name) => `subscription { ${name}(text: "hi") { text } }`;
    expect(await (await listen(nobody, '/v1/probe/echoes?text=hi')).end()).toEqual([
      { text: 'hi' },
    ]);
    expect(await subscribe(nobody, document('echoes')).end()).toEqual([{ text: 'hi' }]);

    expect(refusal(await nobody.get('/v1/probe/guardedEchoes?text=hi'))).toBe('403 FORBIDDEN');
    const shut = subscribe(nobody, document('guardedEchoes'));
    expect([await shut.end(), shut.errors[0].extensions]).toEqual([[], { code: 'FORBIDDEN' }]);
  });

  test.each([
    [{ address: 'a@example.com' }, { text: 'a@example.com' }],
    [{ address: 'nonsense' }, { code: 'INVALID_INPUT', field: 'address' }],
    [{ address: 'taken@example.com' }, { code: 'INVALID_INPUT', field: 'address' }],
    [
      { address: 'a@example.com', copies: [{ address: 'b@example.com' }, { address: 'c' }] },
      { code: 'INVALID_INPUT', field: 'copies[1].address' },
    ],
  ])('class-validator’s own decorators judge %j', async (input, outcome) => {
    expect(await sendBothWays('subscribe', 'SubscribeInput', input)).toEqual([outcome, outcome]);
  });

  test('times and fractions are taken, alone and in lists', async () => {
    const at = '2026-01-01T13:00:00+01:00';
    const noon = Date.UTC(2026, 0, 1, 12);
    const input = { at, share: -0.25, times: [at], shares: [0.5, 2] };
    const answer = { text: JSON.stringify([noon, -0.25, [noon], [0.5, 2]]) };
    expect(await sendBothWays('measures', 'MeasuresInput', input)).toEqual([answer, answer]);
    expect(
      await nobody.read(`/v1/probe/measure?at=${encodeURIComponent(at)}&share=-0.25&flag=false`),
    ).toEqual({ text: JSON.stringify([noon, -0.25, false]) });
  });

  test('a handler that declares no access is refused, even to a player', async () => {
    const player = await register(service);
    expect(refusal(await player.get('/v1/probe/undeclared'))).toBe('403 FORBIDDEN');
    expect(outcomeOf(await player.graphql('{ undeclared }'))).toEqual({ code: 'FORBIDDEN' });
  });
});

describe('over REST', () => {
  test.each(['echo', 'echoes'])('middleware and @Header each reach %s', async (name) => {
    const { headers } = await nobody.get(`/v1/probe/${name}?text=hi`);
    expect(headers).toMatchObject({ 'x-middleware': 'ran', 'x-probe': 'set' });
  });

  test.each([
    [{ at: 'yesterday' }, 'at'],
    [{ at: '2026-02-30T12:00:00Z' }, 'at'],
    [{ at: 5 }, 'at'],
    [{ share: 1.5 }, 'share'],
    [{ share: '0.5' }, 'share'],
    [{ times: ['soon'] }, 'times'],
    [{ shares: [true] }, 'shares'],
    [{ constructor: 'x' }, 'constructor'],
  ])('%j is refused by name', async (input, field) => {
    const { body } = await nobody.post('/v1/probe/measures', input);
    expect(body).toMatchObject({ code: 'INVALID_INPUT', field });
  });

  test('a plain controller gets the caller, and a body that is checked', async () => {
    const player = await register(service);
    const send = (caller, body) => caller.post('/v1/probe/plain', body);
    const address = 'a@example.com';
    expect((await send(player, { address })).body).toEqual({ playerId: player.id, address });
    expect((await send(player, { address: 'a' })).body.detail).toBe('address: must be an email.');
    expect((await send(player, { address, more: 1 })).body.field).toBe('more');
    expect(refusal(await send(nobody, { address }))).toBe('401 UNAUTHENTICATED');
  });
});

test('a field resolver is guarded as any other handler is', async () => {
  const player = await register(service);
  const query = '{ echo(text: "hi") { undeclaredField guardedField reader } }';
  const { data, errors } = await player.graphql(query);
  expect(data.echo).toEqual({ undeclaredField: null, guardedField: null, reader: player.id });
  expect(errors.map(({ extensions }) => extensions.code)).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  expect(outcomeOf(await nobody.graphql('{ echo(text: "hi") { reader } }'))).toEqual({
    code: 'UNAUTHENTICATED',
  });
});

describe('an input that would go unchecked stops the start', () => {
  test('when its type is no class', () => {
    expect(() => {
      class Careless {
        handle(@Input() input: { text: string }) {
          return input;
        }
      }
      return Careless;
    }).toThrow('must have a class with @In fields');
  });

  test('when it is not the operation’s', () => {
    @InputFields()
    class OtherQuery {
      @In('string', 'Any text.')
      text: string;
    }
    expect(() => {
      class Careless {
        @Endpoint({ name: 'careless', route: 'GET /v1/careless', access: 'anyone' })
        handle(@Input() input: OtherQuery) {
          return input;
        }
      }
      return Careless;
    }).toThrow('takes OtherQuery, but its operation does not');
  });
});
