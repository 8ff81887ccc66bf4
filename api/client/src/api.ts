import type { Link } from './link.js';
import type { paths } from './schema.js';

const methods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

export type Method = (typeof methods)[number];

export type Operation<M extends Method, R extends keyof paths> = paths[R][Lowercase<M>];

/** The routes that have a method. */
export type Route<M extends Method> = { [R in keyof paths]: Operation<M, R> extends object ? R : never }[keyof paths];

type Json<T> = T extends { content: { 'application/json': infer Value } } ? Value : undefined;

/** A field that may be left out if nothing in it is required. */
type Field<Name extends string, T> = object extends T ? { [_ in Name]?: T } : { [_ in Name]: T };

interface Bodies<Op> {
  json: Op extends { responses: infer All } ? Json<All[keyof All & (200 | 201 | 204)]> : never;
  blob: Blob;
  stream: ReadableStream<Uint8Array>;
}

type Init<Op, As> = Op extends { parameters: infer Params; requestBody?: infer Body }
  ? Field<'params', Params> &
      ([NonNullable<Body>] extends [never] ? { body?: never } : Field<'body', Json<NonNullable<Body>>>) & {
        parseAs?: As;
        signal?: AbortSignal;
        /** With false, the request is tried only once. */
        retry?: boolean;
      }
  : never;

/** Every route, typed from the OpenAPI document. A call gives the answer's body, or throws a ParlorError. */
export type Api = {
  [M in Method]: <R extends Route<M>, As extends keyof Bodies<never> = 'json'>(
    route: R,
    ...init: object extends Init<Operation<M, R>, 'json'> ? [Init<Operation<M, R>, As>?] : [Init<Operation<M, R>, As>]
  ) => Promise<Bodies<Operation<M, R>>[NoInfer<As>]>;
};

export const apiOf = (link: Link): Api =>
  Object.fromEntries(methods.map((method) => [method, link.send.bind(link, method)])) as Api;
