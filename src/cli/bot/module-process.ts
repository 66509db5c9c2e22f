/** The process that a bot's module runs in. It asks the module exactly as the arena does. */
import { seeded } from '../../bots/strategy/seeded.js';
import { movesInView, type PlayView } from '../../engine/index.js';
import { contestantNamed } from '../arena-bot.js';

export interface Question {
  readonly view: PlayView;
  readonly seed: number;
}

/** The first reply, which has no move, says that the module has loaded. */
export interface Reply {
  readonly move?: string;
  readonly fault?: string;
}

const [name = '', seconds] = process.argv.slice(2);
const reply = (it: Reply): void => void process.send?.(it);
const replyWithFault = ({ message }: Error): void => reply({ fault: message });

// These reach the whole group, and a module that died of one would seem to be at fault.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());

contestantNamed(name, Number(seconds)).then((contestant) => {
  const answer = async ({ view, seed }: Question): Promise<Reply> => {
    const { move } = await contestant.choose(view, movesInView(view), seeded(seed));
    return { move };
  };
  process.on('message', (question: Question) => void answer(question).then(reply, replyWithFault));
  reply({});
}, replyWithFault);
