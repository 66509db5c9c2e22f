// Written by `npm run words` from the catalogues. Edit those.
export const LOADERS = {
  "en": () => import('./en.generated.js'),
  "fr": () => import('./fr.generated.js'),
  "de": () => import('./de.generated.js'),
  "nl": () => import('./nl.generated.js'),
  "ar": () => import('./ar.generated.js'),
};
