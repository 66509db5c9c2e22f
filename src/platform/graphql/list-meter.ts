import { Injectable } from '@nestjs/common';
import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isIntrospectionType,
  isLeafType,
  isListType,
  isObjectType,
  OperationTypeNode,
} from 'graphql';
import type { Call } from '../api/call.js';
import { Config } from '../config.js';
import { ApiError } from '../errors.js';
import { type Payer, RateLimits } from '../limits.js';
import { Pacer } from '../pacer.js';
import { DeferredList } from '../workers/deferred-list.js';
import { DeferredFields } from './deferred-fields.js';

/** Resolving the items of a longer list in one go would keep other requests waiting. */
const SHORT_LIST = 16;
const ITEMS_IN_A_READ = 250;

interface Usage {
  items: number;
  refusal: Error | null;
}

type Resolver = GraphQLFieldResolver<unknown, Call>;

/**
 * A document does not say how long its lists will be. This counts their items as they are resolved,
 * to bound an answer and to charge for it, and resolves a long list a turn at a time.
 */
@Injectable()
export class ListMeter {
  private readonly usages = new WeakMap<Call, Usage>();

  constructor(
    private readonly config: Config,
    private readonly limits: RateLimits,
    private readonly pacer: Pacer,
    private readonly deferred: DeferredFields,
  ) {}

  attachTo(schema: GraphQLSchema): GraphQLSchema {
    const types = Object.values(schema.getTypeMap()).filter(isObjectType);
    for (const type of types.filter((it) => !isIntrospectionType(it))) {
      for (const field of Object.values(type.getFields())) {
        if (!isListType(getNullableType(field.type))) continue;
        const hasObjects = !isLeafType(getNamedType(field.type));
        field.resolve = this.metered(field.resolve ?? defaultFieldResolver, hasObjects);
      }
    }
    return schema;
  }

  private metered(resolve: Resolver, hasObjects: boolean): Resolver {
    return (source, args, call, info) => {
      const value: unknown = resolve(source, args, call, info);
      const { visitor } = call;
      if (visitor && value instanceof DeferredList)
        return this.deferred.resolve(value as DeferredList, call, visitor, info);
      // A subscription resolves one item at a time, and its feed paces those.
      if (!visitor || info.operation.operation === OperationTypeNode.SUBSCRIPTION) return value;
      const meter = (list: unknown): unknown => {
        if (!Array.isArray(list)) return list;
        const usage = this.count(call, visitor, list.length);
        return hasObjects && list.length > SHORT_LIST ? this.paced(list, visitor, usage) : list;
      };
      return value instanceof Promise ? value.then(meter) : meter(value);
    };
  }

  private count(call: Call, payer: Payer, items: number): Usage {
    const usage = this.usages.get(call) ?? { items: 0, refusal: null };
    if (usage.items === 0) this.usages.set(call, usage);
    const paidFor = Math.floor(usage.items / ITEMS_IN_A_READ);
    usage.items += items;
    const due = Math.floor(usage.items / ITEMS_IN_A_READ) - paidFor;
    if (due > 0)
      this.limits.chargeReads(payer, due).catch((refusal: Error) => (usage.refusal ??= refusal));

    const most = this.config.maxQueryCost;
    if (usage.items > most) {
      usage.refusal ??= new ApiError(
        'QUERY_TOO_COMPLEX',
        `The answer has more than ${most} list items. Ask for less at once.`,
      );
    }
    if (usage.refusal) throw usage.refusal;
    return usage;
  }

  private paced(list: readonly unknown[], payer: Payer, usage: Usage): Promise<unknown>[] {
    return list.map(async (item) => {
      await this.pacer.turn(payer);
      if (usage.refusal) throw usage.refusal;
      return item;
    });
  }
}
