// Written by `npm run words` from the catalogues. Edit those.
export const LANGUAGES = {
  "en": {
    "name": "English",
    "locale": "en-GB",
    "direction": "ltr"
  },
  "fr": {
    "name": "Français",
    "locale": "fr",
    "direction": "ltr"
  },
  "de": {
    "name": "Deutsch",
    "locale": "de",
    "direction": "ltr"
  },
  "nl": {
    "name": "Nederlands",
    "locale": "nl",
    "direction": "ltr"
  },
  "ar": {
    "name": "العربية",
    "locale": "ar-u-nu-latn",
    "direction": "rtl"
  }
} as const;
