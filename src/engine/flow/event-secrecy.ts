import type { DeclaredField, EventDeclarations, Viewer } from './event-declaration.js';

type AnyEvent = Readonly<{ type: string } & Record<string, unknown>>;

export function seesHand(viewer: Viewer, seat: unknown): boolean {
  return viewer === 'all' || (viewer !== 'spectator' && viewer === seat);
}

/** A copy of an event with only its declared fields, and null for those that are hidden from the viewer. */
export function redacted(declarations: EventDeclarations, event: AnyEvent, viewer: Viewer): object {
  const fields = declarations[event.type]?.fields ?? {};
  const shown: Record<string, unknown> = { type: event.type };
  for (const name in fields) {
    if (!sees(viewer, fields[name], event)) shown[name] = null;
    else if (name in event) shown[name] = event[name];
  }
  return shown;
}

/** Whether the viewer is shown any field of the event that a spectator is not. */
export function revealsSecret(
  declarations: EventDeclarations,
  event: AnyEvent,
  viewer: Viewer,
): boolean {
  if (!seesHand(viewer, event.seat)) return false;
  return Object.values(declarations[event.type]?.fields ?? {}).some(
    (field) => sees(viewer, field, event) && !sees('spectator', field, event),
  );
}

function sees(viewer: Viewer, field: DeclaredField | undefined, event: AnyEvent): boolean {
  const audience = field?.audience;
  if (audience === 'everyone') return true;
  return audience === 'its seat' ? seesHand(viewer, event.seat) : viewer === 'all';
}
