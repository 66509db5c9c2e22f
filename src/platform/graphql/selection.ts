import {
  assertObjectType,
  type FieldNode,
  getDirectiveValues,
  getNamedType,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  GraphQLSkipDirective,
  isObjectType,
  Kind,
  type SelectionNode,
} from 'graphql';
import type { Selection } from '../workers/work.js';

/** What is asked of a field's objects, which must be plain data with no resolver or argument. */
export function selectionOf(info: GraphQLResolveInfo): Selection {
  return selectionIn(assertObjectType(getNamedType(info.returnType)), info.fieldNodes, info);
}

function selectionIn(
  type: GraphQLObjectType,
  parents: readonly FieldNode[],
  info: GraphQLResolveInfo,
): Selection {
  const byKey = new Map<string, [FieldNode, ...FieldNode[]]>();
  const spread = new Set<string>();
  const collect = (node: SelectionNode): void => {
    if (!isIncluded(node, info)) return;
    if (node.kind === Kind.FIELD) {
      const key = (node.alias ?? node.name).value;
      byKey.set(key, [node, ...(byKey.get(key) ?? [])]);
    } else if (node.kind === Kind.INLINE_FRAGMENT) {
      node.selectionSet.selections.forEach(collect);
    } else if (!spread.has(node.name.value)) {
      spread.add(node.name.value);
      info.fragments[node.name.value]?.selectionSet.selections.forEach(collect);
    }
  };
  for (const { selectionSet } of parents) selectionSet?.selections.forEach(collect);

  return [...byKey].map(([key, nodes]) => {
    const field = nodes[0].name.value;
    if (field === '__typename') return { key, typeName: type.name };
    const inner = getNamedType(type.getFields()[field]?.type);
    const within = isObjectType(inner) ? selectionIn(inner, nodes.toReversed(), info) : null;
    return { key, field, within };
  });
}

function isIncluded(node: SelectionNode, { variableValues }: GraphQLResolveInfo): boolean {
  return (
    getDirectiveValues(GraphQLSkipDirective, node, variableValues)?.if !== true &&
    getDirectiveValues(GraphQLIncludeDirective, node, variableValues)?.if !== false
  );
}
