import type { EntityManager, EntitySubscriberInterface, QueryRunner } from 'typeorm';

const waiting = new WeakMap<QueryRunner, (() => void)[]>();

const SUBSCRIBER: EntitySubscriberInterface = {
  afterTransactionCommit({ queryRunner }) {
    if (queryRunner.isTransactionActive) return;
    for (const callback of waiting.get(queryRunner)?.splice(0) ?? []) callback();
  },
};

/** Calls back once what the manager has written is committed, and never if that is rolled back. */
export function afterCommit(manager: EntityManager, callback: () => void): void {
  const { queryRunner, dataSource } = manager;
  if (!queryRunner?.isTransactionActive) return callback();
  if (!dataSource.subscribers.includes(SUBSCRIBER)) dataSource.subscribers.push(SUBSCRIBER);
  waiting.set(queryRunner, [...(waiting.get(queryRunner) ?? []), callback]);
}
