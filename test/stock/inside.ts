import { ModuleRef } from '@nestjs/core';

/** Gives `module`, for a service's `imports`. Once that runs, its providers are here by these names. */
export function reachInto(classes) {
  const inside = {};
  const takeAll = (modules) => ({
    onApplicationBootstrap() {
      for (const [name, type] of Object.entries(classes))
        inside[name] = modules.get(type, { strict: false });
    },
  });
  const provider = { provide: 'inside', inject: [ModuleRef], useFactory: takeAll };
  inside.module = { module: class Inside {}, providers: [provider] };
  return inside;
}
