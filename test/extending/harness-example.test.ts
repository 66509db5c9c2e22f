import { Module, UseGuards } from '@nestjs/common';
import { DecksModule } from '../../dist/src/decks/decks.module.js';
import { DecksService } from '../../dist/src/decks/decks.service.js';
import {
  Endpoint,
  Endpoints,
  In,
  Input,
  InputFields,
  Out,
  OutputType,
} from '../../dist/src/platform/api/index.js';
import { ApiError } from '../../dist/src/platform/errors.js';
import { Caller, refusal } from '../support/api.js';
import { useService } from '../support/service.js';

@InputFields()
class GreetingQuery {
  @In('string', 'Whom to greet.', { max: 5 })
  name: string;
}

@OutputType('Greeting', 'A greeting.')
class GreetingDto {
  @Out('string', 'What is said.')
  text: string;
}

class Closed {
  canActivate() {
    throw new ApiError('FORBIDDEN', 'This door is closed.');
  }
}

const operation = (name) => ({
  name,
  route: `GET /v1/${name}`,
  summary: 'Greet',
  description: 'Only in this test.',
  access: 'anyone',
  input: GreetingQuery,
  output: GreetingDto,
});

@Endpoints('Greetings')
class GreetingEndpoints {
  constructor(private readonly decks: DecksService) {}

  @Endpoint(operation('greeting'))
  greet(@Input() { name }: GreetingQuery) {
    return { text: `${name}, there are ${this.decks.kinds().length} decks.` };
  }

  @Endpoint(operation('guardedGreeting'))
  @UseGuards(Closed)
  greetBehindGuard() {
    return { text: 'Nobody hears this.' };
  }
}

@Module({
  imports: [DecksModule],
  controllers: [GreetingEndpoints],
  providers: [GreetingEndpoints],
})
class GreetingModule {}

const nobody = new Caller(useService({}, { imports: [GreetingModule] }));

test('a module written in a test is served over both APIs, with the service’s providers', async () => {
  const greeting = {
    text: `Ann, there are ${(await nobody.read('/v1/decks')).items.length} decks.`,
  };
  expect(await nobody.read('/v1/greeting?name=Ann')).toEqual(greeting);
  expect(await nobody.graphql('{ greeting(name: "Ann") { text } }')).toEqual({
    data: { greeting },
  });
});

test('its input is validated, and its guard is asked', async () => {
  expect(refusal(await nobody.get('/v1/greeting?name=Annabel'))).toBe('400 INVALID_INPUT');
  const { errors } = await nobody.graphql('{ guardedGreeting(name: "Ann") { text } }');
  expect(errors).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
});
