import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Parlor } from './parlor.js';

export const parlor = new Parlor();

before(() => parlor.open());
after(() => parlor.close());

/** A test that also fails if any of its pages had something to say on the console. */
export function scenario(name, run) {
  test(name, { timeout: 240_000 }, async () => {
    parlor.complaints = [];
    try {
      await run();
      assert.deepEqual(parlor.complaints, []);
    } finally {
      await Promise.all(parlor.browser.contexts().map((context) => context.close()));
    }
  });
}
