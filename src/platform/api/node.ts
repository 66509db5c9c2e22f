import { InterfaceType } from '@nestjs/graphql';
import { Out } from './output.js';

/** Relay's interface. A type may implement it only if the query `node` can find it. */
@InterfaceType('Node', {
  description: 'Something that `node` can fetch by its id alone. More types will come.',
  resolveType: ({ __typename }: { __typename: string }) => __typename,
})
export class NodeInterface {
  @Out('id', 'No other node has this id.', { only: 'graphql' })
  readonly id!: string;
}
