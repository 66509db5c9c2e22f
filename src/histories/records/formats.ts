/** The format of every record that is written. */
export const RECORD_FORMAT = 'marbled.game/2';

/** The formats that are read. Every record of the first also fits the second. */
export const RECORD_FORMATS = ['marbled.game/1', RECORD_FORMAT] as const;
