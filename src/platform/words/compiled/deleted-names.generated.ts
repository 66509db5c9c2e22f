// Written by `npm run words` from the catalogues. Edit those.
export const DELETED_NAMES: readonly string[] = ["Deleted player","Compte supprimé","Gelöschtes Konto","Verwijderd account","حساب محذوف"];
