/** The bots that can be given a seat. How each plays is none of a game's business. */
export const BOT_LEVELS = ['random', 'easy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
