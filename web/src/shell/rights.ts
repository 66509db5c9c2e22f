import type { Game, OperationId } from 'marbled/client';

/** Whether the service would take this operation from the reader now. The client never works that out itself. */
export function may({ actions }: Pick<Game, 'actions'>, action: OperationId): boolean {
  return actions.includes(action);
}
