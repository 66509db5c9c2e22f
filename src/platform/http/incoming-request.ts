import { IncomingMessage } from 'node:http';

const GRAPHQL_PATH = /^\/graphql\/?(\?|$)/;

/**
 * Once anything listens for upgrades, Node hands it every request that offers one, such as the
 * `h2c` of Java and curl. A server may decline an offer, so all but GraphQL's WebSocket stay
 * ordinary requests. Node 20 has no `shouldUpgradeCallback`, and decides by this property.
 */
export class IncomingRequest extends IncomingMessage {
  /** Node's constructor sets it, before a field of ours would be initialised. */
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    if (this.method === 'CONNECT') return true;
    return this.headers.upgrade?.toLowerCase() === 'websocket' && GRAPHQL_PATH.test(this.url ?? '');
  }

  set upgrade(isOffered: boolean | null) {
    this.offersUpgrade = isOffered;
  }
}
