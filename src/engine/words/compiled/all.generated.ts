// Written by `npm run words` from the catalogues. Edit those.
export const LOADERS = {
  "en": () => import('./en.generated.js'),
};
