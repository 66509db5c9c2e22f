// Written by `npm run words` from the catalogues. Edit those.
export const LANGUAGES = {
  "en": {
    "name": "English",
    "locale": "en-GB",
    "direction": "ltr"
  }
} as const;
