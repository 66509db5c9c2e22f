/** Any of these could hold a player's id, unless it is a row's own id or a game's. */
const NAMING_TABLES = `
  SELECT DISTINCT table_name::text AS name FROM information_schema.columns
  WHERE table_schema = current_schema() AND column_name NOT IN ('id', 'game_id')
    AND (udt_name IN ('uuid', '_uuid', 'json', 'jsonb') OR column_name LIKE '%player%')`;

/** An application is no person, and deliveries are erased with the webhooks that they name. */
const IMPERSONAL = ['applications', 'deliveries'];

/** The tables that could name a player and are not in the register. */
export async function unregisteredTables(source, { tables: { erased, kept } }) {
  const known = [...erased, ...kept, ...IMPERSONAL];
  const names = (await source.query(NAMING_TABLES)).map(({ name }) => name);
  return names.filter((name) => !known.includes(name));
}
