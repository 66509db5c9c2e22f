// A module as someone who knows Nest would write it, to run beside the service's own.
import {
  Body,
  Controller,
  Get,
  Header,
  Post,
  UseGuards,
  UseInterceptors,
  UsePipes,
} from '@nestjs/common';
import { ID, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { IsEmail, ValidateBy } from 'class-validator';
import { map } from 'rxjs';
import { Who } from '../../dist/src/identity/caller.js';
import { Feed } from '../../dist/src/lib/feed.js';
import {
  Access,
  Endpoint,
  FeatureModule,
  Endpoints,
  In,
  Input,
  InputFields,
  InputType,
  Out,
  OutputType,
} from '../../dist/src/platform/api/index.js';

const isFree = {
  name: 'isFree',
  validator: { validate: async (it) => it !== 'taken@example.com' },
};

@InputFields()
class EchoQuery {
  @In('string', 'What to say.', { max: 5 })
  text: string;
}

@InputType('AddressInput', 'An address.')
class AddressInput {
  @ValidateBy(isFree, { message: 'is taken' })
  @IsEmail()
  @In('string', 'The address.')
  address: string;
}

@InputType('SubscribeInput', 'Addresses to write to.')
class SubscribeInput extends AddressInput {
  @In([AddressInput], 'Further addresses.', { optional: true })
  copies: AddressInput[];
}

@InputFields()
class MeasureQuery {
  @In('time', 'When.', { optional: true })
  at: Date;

  @In('float', 'How much.', { optional: true, min: -1, max: 1 })
  share: number;

  @In('boolean', 'Whether.', { optional: true })
  flag: boolean;
}

@InputType('MeasuresInput', 'Values of each kind.')
class MeasuresInput extends MeasureQuery {
  @In(['time'], 'Times.', { optional: true })
  times: Date[];

  @In(['float'], 'Shares.', { optional: true })
  shares: number[];
}

@OutputType('Echo', 'What was said.')
class EchoDto {
  @Out('string', 'The text.')
  text: string;
}

class Deny {
  canActivate = () => false;
}

class Shout {
  transform = (input) => ({ text: input.text.toUpperCase() });
}

class Exclaim {
  intercept = (_context, next) => next.handle().pipe(map(({ text }) => ({ text: `${text}!` })));
}

const operation = (name, more = {}) => ({
  name,
  route: `GET /v1/probe/${name}`,
  summary: 'Probe',
  description: 'Only in tests.',
  access: 'anyone',
  input: EchoQuery,
  output: EchoDto,
  ...more,
});
const mutation = (name, input) => operation(name, { route: `POST /v1/probe/${name}`, input });
const STREAM = { kind: 'subscription', eventId: 'text' };

function feedOf(...items) {
  return new Feed(() => items.shift() ?? 'end');
}

@Endpoints('Probes')
class ProbeEndpoints {
  @Header('x-probe', 'set')
  @Endpoint(operation('echo'))
  echo(@Input() { text }: EchoQuery) {
    return { text };
  }

  @UseGuards(Deny)
  @Endpoint(operation('guardedAbove'))
  guardedAbove(@Input() { text }: EchoQuery) {
    return { text };
  }

  @Endpoint(operation('guardedBelow'))
  @UseGuards(Deny)
  guardedBelow(@Input() { text }: EchoQuery) {
    return { text };
  }

  @UsePipes(Shout)
  @Endpoint(operation('piped'))
  piped(@Input() { text }: EchoQuery) {
    return { text };
  }

  @UseInterceptors(Exclaim)
  @Endpoint(operation('intercepted'))
  intercepted(@Input() { text }: EchoQuery) {
    return { text };
  }

  @Endpoint(mutation('subscribe', SubscribeInput))
  subscribe(@Input() { address }: SubscribeInput) {
    return { text: address };
  }

  @Endpoint(operation('measure', { input: MeasureQuery }))
  measure(@Input() { at, share, flag }: MeasureQuery) {
    return { text: JSON.stringify([at.getTime(), share, flag]) };
  }

  @Endpoint(mutation('measures', MeasuresInput))
  measures(@Input() { at, share, times, shares }: MeasuresInput) {
    return { text: JSON.stringify([at.getTime(), share, times.map((it) => it.getTime()), shares]) };
  }

  @Header('x-probe', 'set')
  @Endpoint(operation('echoes', STREAM))
  echoes(@Input() { text }: EchoQuery) {
    return feedOf({ text });
  }

  @UseGuards(Deny)
  @Endpoint(operation('guardedEchoes', STREAM))
  guardedEchoes(@Input() { text }: EchoQuery) {
    return feedOf({ text });
  }
}

class PlainBody {
  @IsEmail()
  address: string;
}

@Controller('v1/probe')
class PlainController {
  @Get('undeclared')
  undeclared() {
    return { text: 'secret' };
  }

  @Access('player')
  @Post('plain')
  plain(@Who() { playerId }, @Body() { address }: PlainBody) {
    return { playerId, address };
  }
}

@Resolver(() => EchoDto)
class PlainResolver {
  @Query(() => ID)
  undeclared() {
    return 'secret';
  }

  @ResolveField(() => ID, { nullable: true })
  undeclaredField() {
    return 'secret';
  }

  @Access('anyone')
  @UseGuards(Deny)
  @ResolveField(() => ID, { nullable: true })
  guardedField() {
    return 'secret';
  }

  @Access('player')
  @ResolveField(() => ID, { nullable: true })
  reader(@Who() { playerId }) {
    return playerId;
  }
}

function stamp(_request, response, next) {
  response.setHeader('x-middleware', 'ran');
  next();
}

@FeatureModule({
  endpoints: [ProbeEndpoints],
  controllers: [PlainController],
  providers: [PlainResolver],
})
export class ProbeModule {
  configure(consumer) {
    consumer.apply(stamp).forRoutes(ProbeEndpoints);
  }
}
