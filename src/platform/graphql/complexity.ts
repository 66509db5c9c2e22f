import {
  type ASTVisitor,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLSchema,
  isObjectType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  type ValidationRule,
} from 'graphql';
import { DEFAULT_PAGE_SIZE } from '../api/page.js';
import type { Config } from '../config.js';

/** Bounds the parser, and with it every rule of validation. */
export const MAX_TOKENS = 3000;

/** Each error costs a search for names like the wrong one. */
export const VALIDATION_OPTIONS = { maxErrors: 3 };

/** A root field reads the database, where the others only read what it found. */
const ROOT_FIELD_COST = 100;
/** The standard introspection query is deeper than any other, and graphql-js bounds its cycles. */
const INTROSPECTION_FIELDS = ['__schema', '__type'];
const INTROSPECTION_COST = 25_000;

interface Size {
  readonly depth: number;
  readonly cost: number;
  readonly aliases: number;
}

const NOTHING: Size = { depth: 0, cost: 0, aliases: 0 };

/** Refuses an operation that is too deep, too costly or repeats itself, before anything else. */
export function complexityRule(config: Config): ValidationRule {
  const limits: Size = {
    depth: config.maxQueryDepth,
    cost: config.maxQueryCost,
    aliases: config.maxQueryAliases,
  };
  return (context): ASTVisitor => ({
    Document(document): null | undefined {
      const size = new Measure(
        document,
        context.getSchema(),
        config.maxPageSize,
      ).ofLargestOperation();
      const measure = (['depth', 'aliases', 'cost'] as const).find((it) => size[it] > limits[it]);
      if (!measure) return undefined;
      const message = `The operation has ${measure} ${size[measure]}; the limit is ${limits[measure]}.`;
      context.reportError(new GraphQLError(message, { extensions: { code: 'QUERY_TOO_COMPLEX' } }));
      // Dropping the document spares it the other rules, some of which take quadratic time.
      return null;
    },
  });
}

class Measure {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly measured = new Map<string, Size>();

  constructor(
    private readonly document: DocumentNode,
    private readonly schema: GraphQLSchema,
    private readonly maxPageSize: number,
  ) {
    for (const definition of document.definitions) {
      if (definition.kind !== Kind.FRAGMENT_DEFINITION) continue;
      this.fragments.set(definition.name.value, definition);
    }
  }

  ofLargestOperation(): Size {
    const sizes = this.document.definitions.flatMap((definition) =>
      definition.kind === Kind.OPERATION_DEFINITION
        ? this.ofSet(definition.selectionSet, true)
        : [],
    );
    const most = (measure: keyof Size): number => Math.max(0, ...sizes.map((it) => it[measure]));
    return { depth: most('depth'), cost: most('cost'), aliases: most('aliases') };
  }

  private ofSet(set: SelectionSetNode | undefined, isRoot: boolean): Size {
    const selections = set?.selections ?? [];
    const names = selections.flatMap((it) =>
      it.kind === Kind.FIELD && !it.alias ? it.name.value : [],
    );
    let [depth, cost, aliases] = [0, 0, names.length - new Set(names).size];
    // An object has one type, so of the fragments on different types only one is ever resolved.
    const costByType = new Map<string, number>();
    for (const selection of selections) {
      const [size, type] = [this.ofSelection(selection, isRoot), this.objectTypeOf(selection)];
      depth = Math.max(depth, size.depth);
      aliases += size.aliases;
      if (type) costByType.set(type, (costByType.get(type) ?? 0) + size.cost);
      else cost += size.cost;
    }
    return { depth, cost: cost + Math.max(0, ...costByType.values()), aliases };
  }

  private objectTypeOf(selection: SelectionNode): string | null {
    if (selection.kind === Kind.FIELD) return null;
    const fragment =
      selection.kind === Kind.INLINE_FRAGMENT
        ? selection
        : this.fragments.get(selection.name.value);
    const name = fragment?.typeCondition?.name.value;
    return name && isObjectType(this.schema.getType(name)) ? name : null;
  }

  private ofSelection(selection: SelectionNode, isRoot: boolean): Size {
    if (selection.kind === Kind.FIELD) return this.ofField(selection, isRoot);
    if (selection.kind === Kind.INLINE_FRAGMENT) return this.ofSet(selection.selectionSet, isRoot);
    const key = `${isRoot}:${selection.name.value}`;
    if (!this.measured.has(key)) {
      // A fragment that spreads itself counts as nothing here; another rule refuses it.
      this.measured.set(key, NOTHING);
      const fragment = this.fragments.get(selection.name.value);
      this.measured.set(key, this.ofSet(fragment?.selectionSet, isRoot));
    }
    return this.measured.get(key) ?? NOTHING;
  }

  private ofField(field: FieldNode, isRoot: boolean): Size {
    const inner = this.ofSet(field.selectionSet, false);
    const aliases = inner.aliases + (field.alias ? 1 : 0);
    if (INTROSPECTION_FIELDS.includes(field.name.value)) {
      return { depth: 1, cost: INTROSPECTION_COST + inner.cost, aliases };
    }
    const cost = isRoot ? ROOT_FIELD_COST + inner.cost * this.pageSizeOf(field) : 1 + inner.cost;
    return { depth: 1 + inner.depth, cost, aliases };
  }

  /** A variable is not known yet, so it counts as the largest page. */
  private pageSizeOf(field: FieldNode): number {
    const first = field.arguments?.find(({ name }) => name.value === 'first')?.value;
    if (first?.kind === Kind.INT)
      return Math.min(Math.max(1, Number(first.value)), this.maxPageSize);
    if (first) return this.maxPageSize;
    return this.isPage(field.selectionSet) ? DEFAULT_PAGE_SIZE : 1;
  }

  private isPage(set: SelectionSetNode | undefined, seen = new Set<string>()): boolean {
    return (set?.selections ?? []).some((it) => {
      if (it.kind === Kind.FIELD) return it.name.value === 'nodes' || it.name.value === 'edges';
      if (it.kind === Kind.INLINE_FRAGMENT) return this.isPage(it.selectionSet, seen);
      if (seen.has(it.name.value)) return false;
      return this.isPage(this.fragments.get(it.name.value)?.selectionSet, seen.add(it.name.value));
    });
  }
}
