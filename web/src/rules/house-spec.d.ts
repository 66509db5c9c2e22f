/** Cut from the OpenAPI spec by vite.config.js. */
declare module 'virtual:house-spec' {
  export interface Property {
    readonly type: string | readonly string[];
    readonly description: string;
    readonly enum?: readonly (string | null)[];
    readonly minimum?: number;
    readonly maximum?: number;
  }

  export const house: Readonly<Record<string, Property> & { faces: Property }>;
  export const face: Readonly<Record<'face' | 'actions' | 'then', Property>>;
  export const action: Readonly<Record<string, Property> & Record<'kind' | 'steps', Property>>;
}
