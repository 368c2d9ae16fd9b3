import { isMainThread } from 'node:worker_threads';
import { explainAddressLimit } from '../system/address-space.js';

if (isMainThread) explainAddressLimit();
// The action starts itself again, in a worker, to talk to the cache service.
if (!isMainThread) await import('./cache-worker.js');
else if (process.env.INPUT_PROVE?.trim()) process.exitCode = await (await import('./prove.js')).main();
else process.exitCode = await (await import('./main.js')).main();
