import { type Visitor, Who } from '../identity/caller.js';
import {
  Endpoints,
  Input,
  NodeInterface,
  type Operation,
  Resolve,
  Route,
} from '../platform/api/index.js';
import { NodeDto, NodeQuery } from './nodes.dto.js';
import { NodesService } from './nodes.service.js';

const NODE: Operation = {
  name: 'node',
  route: 'GET /v1/nodes/{id}',
  summary: 'Get a game or a player by its id alone',
  description: 'It shows what `game` or `player` would. Relay fetches an object anew with it.',
  access: 'anyone',
  input: NodeQuery,
  output: { rest: NodeDto, graphql: NodeInterface },
  nullable: true,
};

@Endpoints('Games')
export class NodesEndpoints {
  constructor(private readonly nodes: NodesService) {}

  @Route(NODE)
  find(@Who() visitor: Visitor, @Input() { id }: NodeQuery): Promise<NodeDto> {
    return this.nodes.find(visitor, id);
  }

  @Resolve(NODE)
  async resolve(@Who() visitor: Visitor, @Input() { id }: NodeQuery): Promise<object> {
    const { type, game, player } = await this.nodes.find(visitor, id);
    return { ...(game ?? player), __typename: type };
  }
}
