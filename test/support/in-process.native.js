// Node loads this file, not Jest, so `Date` and `process` here are those that the service sees.
import 'reflect-metadata';
import { Test } from '@nestjs/testing';
import { startServer } from '../../dist/src/app/server.js';
import { Config } from '../../dist/src/platform/config.js';
import { WallClock } from '../../dist/src/platform/wall-clock.js';
import { clock } from './movable-clock.native.js';

/** Nest takes two services in one process for one with two databases, though each has its own. */
function withoutFalseAlarm(logger) {
  const isFalse = (message) => /data source with the default name is already/.test(message);
  return { ...logger, warn: (message) => isFalse(message) || logger.warn(message) };
}

/** Runs the built service in this process, through production's set-up. */
export async function runInProcess(settings, write, { imports = [], daysAhead = 0 }) {
  const createApp = async (module, adapter, options) => {
    const logger = withoutFalseAlarm(options.logger);
    const compiled = await Test.createTestingModule({ imports: [module, ...imports] })
      .overrideProvider(WallClock)
      .useValue(clock)
      .setLogger(logger)
      .compile();
    return compiled.createNestApplication(adapter, { ...options, logger });
  };
  // A process of its own would print these among its log, where they count as faults.
  const warn = (warning) => write(`${warning}\n`);
  process.on('warning', warn);
  if (daysAhead) clock.set(clock.now() + daysAhead * 86_400_000);
  const tidy = () => {
    process.off('warning', warn);
    if (daysAhead) clock.reset();
  };

  try {
    const server = await startServer(Config.from(settings), { createApp, logStream: { write } });
    let stopped;
    const stop = async (signal) => {
      if (signal) throw new Error(`Only a service with \`ownProcess\` can be sent ${signal}.`);
      await (stopped ??= server.stop().finally(tidy));
      return 0;
    };
    return { url: server.url, stop };
  } catch (error) {
    tidy();
    throw error;
  }
}
