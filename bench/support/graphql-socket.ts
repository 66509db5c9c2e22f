/** Just enough of the `graphql-ws` protocol for the servers under test. Any error ends the run. */
import WebSocket from 'ws';

export interface GraphqlSocket {
  /** Starts an operation. `hear` is given the data of each of its results. */
  start(query: string, variables: object, hear: (data) => void): void;
  hangUp(): void;
}

export function graphqlSocket(url: string, token: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const send = (message: object) => socket.send(JSON.stringify(message));
  const hearers = new Map<string, (data) => void>();
  let started = 0;
  const start = (query: string, variables: object, hear) => {
    const id = String(++started);
    hearers.set(id, hear);
    send({ id, type: 'subscribe', payload: { query, variables } });
  };

  socket.on('open', () => {
    send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  });
  return new Promise<GraphqlSocket>((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
      const { id, type, payload } = JSON.parse(String(data));
      if (type === 'error' || payload?.errors) throw new Error(String(data));
      if (type === 'next') hearers.get(id)(payload.data);
      if (type === 'complete') hearers.delete(id);
      if (type === 'connection_ack') resolve({ start, hangUp: () => socket.terminate() });
    });
  });
}
