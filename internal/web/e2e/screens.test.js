import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { parlor, scenario } from './support/suite.js';
import { tours } from './support/tour.js';

for (const [name, tour] of Object.entries(tours)) {
  scenario(`${name}: every screen fits and passes axe, on phones and on a desktop`, async () => {
    const faults = [];
    await tour(parlor, async (...screen) => faults.push(...(await faultsOf(...screen))));
    assert.deepEqual(faults, []);
  });
}
