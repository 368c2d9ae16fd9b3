// Starts the slow test files first, so that none is left running alone at the end. With no earlier run to go by, Jest
// would order them by size, and some of the slowest are short.
import { readFileSync } from 'node:fs';
import Sequencer from '@jest/test-sequencer';

const SLOW_HELPER = /\/support\/(act|built|chaos|html-page)\.js'/;

export default class extends Sequencer {
  sort(tests) {
    const isSlow = ({ path }) => Number(SLOW_HELPER.test(readFileSync(path, 'utf8')));
    return super.sort(tests).sort((a, b) => isSlow(b) - isSlow(a));
  }
}
