import { Module, type ModuleMetadata, type Type } from '@nestjs/common';

interface FeatureMetadata extends ModuleMetadata {
  /** Classes marked `@Endpoints`. Nest makes an instance for each API, so keep state in a service. */
  readonly endpoints: readonly Type[];
}

/** A Nest module with endpoints. Nest looks for routes in controllers, and for resolvers in providers. */
export function FeatureModule({
  endpoints,
  controllers = [],
  providers = [],
  ...rest
}: FeatureMetadata): ClassDecorator {
  return Module({
    ...rest,
    controllers: [...endpoints, ...controllers],
    providers: [...endpoints, ...providers],
  });
}
