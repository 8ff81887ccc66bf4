import type { components } from './schema.js';

/** Every object of the API, by its name in the OpenAPI document. */
export type Schemas = components['schemas'];

export type Game = Schemas['Game'];
export type Inbox = Schemas['Inbox'];
export type Table = Schemas['Table'];
export type TableEvent = Schemas['Event'];
