import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  parse,
  specifiedRules,
  validate,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { MAX_TOKENS, VALIDATION_OPTIONS } from './complexity.js';

/** Parses and validates each operation once, so that its many subscribers share one tree. */
export class Documents {
  private readonly valid = new LRUCache<string, DocumentNode>({
    maxSize: 500_000,
    sizeCalculation: (_document, source) => source.length,
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: ValidationRule,
  ) {}

  knows(source: string): boolean {
    return this.valid.has(source);
  }

  read(source: string): DocumentNode | readonly GraphQLError[] {
    const known = this.valid.get(source);
    if (known) return known;
    try {
      const document = parse(source, { maxTokens: MAX_TOKENS });
      const errors = validate(
        this.schema,
        document,
        [this.limits, ...specifiedRules],
        VALIDATION_OPTIONS,
      );
      if (errors.length > 0) return errors;
      this.valid.set(source, document);
      return document;
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      // The parser recurses, so deep nesting overflows its stack before it runs out of tokens.
      if (error instanceof RangeError) return [new GraphQLError(error.message)];
      throw error;
    }
  }
}
