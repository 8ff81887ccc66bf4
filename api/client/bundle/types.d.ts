import type { components } from './schema.js';
/** Every object of the API, by its name in the OpenAPI document. */
export type Schemas = components['schemas'];
export type Game = Schemas['Game'];
export type Inbox = Schemas['Inbox'];
export type League = Schemas['League'];
/** A hint for a finished game, in which every move is judged. */
export type PastHint = Omit<Schemas['Hint'], 'seat' | 'moves'> & {
    seat: number;
    moves: (Schemas['Suggestion'] & {
        cost: number;
        grade: Schemas['Grade'];
    })[];
};
export type Table = Schemas['Table'];
export type TableEvent = Schemas['Event'];
