import {
  type DocumentNode,
  type FieldNode,
  getOperationAST,
  Kind,
  type SelectionSetNode,
  visit,
} from 'graphql';

/**
 * The fields that a valid subscription asks of each item. It is null if two subscribers who sent
 * this document could be asking for different ones, by a directive or a choice of operations.
 */
export function itemFieldsOf(document: DocumentNode): string[] | null {
  const operation = getOperationAST(document);
  if (!operation || hasDirective(document)) return null;
  const roots = fieldsIn(document, operation.selectionSet);
  const fields = roots.flatMap(({ selectionSet }) => fieldsIn(document, selectionSet));
  return fields.map(({ name }) => name.value).filter((name) => name !== '__typename');
}

function hasDirective(document: DocumentNode): boolean {
  let isFound = false;
  visit(document, { Directive: () => void (isFound = true) });
  return isFound;
}

function fieldsIn(
  document: DocumentNode,
  set: SelectionSetNode | undefined,
  spread = new Set<string>(),
): FieldNode[] {
  return (set?.selections ?? []).flatMap((selection) => {
    if (selection.kind === Kind.FIELD) return selection;
    if (selection.kind === Kind.INLINE_FRAGMENT)
      return fieldsIn(document, selection.selectionSet, spread);
    const name = selection.name.value;
    if (spread.has(name)) return [];
    const fragment = document.definitions
      .filter((it) => it.kind === Kind.FRAGMENT_DEFINITION)
      .find((it) => it.name.value === name);
    return fieldsIn(document, fragment?.selectionSet, spread.add(name));
  });
}
