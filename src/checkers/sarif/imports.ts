// The results of other tools. They do not come through `Checker`: the tools have already run, on the head alone, so
// their results can be neither compared with the base's nor made again for a trial of fixes.
import { realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Log } from 'sarif';
import { inside, type Location } from '../../change/locate.js';
import type { Change } from '../../domain/change.js';
import type { Imports } from '../../domain/imported.js';
import type { GateSettings } from '../../domain/settings.js';
import type { Masker } from '../../secrets/masker.js';
import { distinct } from '../../support/distinct.js';
import { compareText, figure, plural } from '../../support/words.js';
import { failuresOf, gapsOfStrays } from './gaps.js';
import { lineMap } from './lines.js';
import { readLog } from './log.js';
import { placeResults } from './place.js';
import { toolOf } from './result.js';

export interface SarifFiles {
  /** A file that a tool left in the working tree is no part of the change, and may quote secrets. */
  leftOutOf(location: Location): Location;
  placeIn(review: { location: Location; change: Change; gate: GateSettings; masker: Masker }): Promise<Imports>;
}

interface SarifFile {
  name: string;
  /** With its folder's links resolved, as the repository's root has them. */
  path: string;
  log: Log;
}

/** Reads the files at once, so that a bad one is refused before any other work. */
export function readSarifFiles(names: readonly string[], cwd: string): SarifFiles {
  const files = distinct(names).map((name): SarifFile => {
    const path = resolve(cwd, name);
    return { name, log: readLog(path, name), path: resolve(realpathSync.native(dirname(path)), basename(path)) };
  });
  return {
    leftOutOf(location) {
      const own = new Set(files.map(({ path }) => inside(location.root, path)));
      const head = [...location.head].filter(([path, { id }]) => id || location.base?.has(path) || !own.has(path));
      return { ...location, head: new Map(head) };
    },

    async placeIn({ location, change, gate, masker }) {
      const { root } = location;
      const inHead = await lineMap(location);
      const imports: Imports = { results: [], gaps: [], notices: [], tools: [] };
      for (const { name, path, log } of files) {
        const folders = [realpathSync.native(cwd), root, dirname(path)].flatMap((folder) => inside(root, folder) ?? []);
        const checkout = { root, paths: change.head.paths, folders: folders.map((folder) => folder && `${folder}/`) };
        for (const run of log.runs) {
          const { placed, strays, leftOut } = await placeResults(run, { change, checkout, inHead });
          masker.learn(placed.flatMap(({ secrets = [] }) => secrets));
          imports.results = imports.results.concat(placed);
          imports.gaps.push(...failuresOf(run, name, masker.mask), ...gapsOfStrays(strays, name, gate));
          imports.tools.push(toolOf(run));
          const others = leftOut > 0 ? `, and left out ${figure(leftOut)} in code that is not under review` : '';
          imports.notices.push(
            `Imported ${plural(placed.length, 'result')} of ${toolOf(run)} from \`${name}\`${others}.`,
          );
        }
      }
      // A tool that works in parallel may write its results in any order, and shards must agree.
      imports.results.sort(
        (a, b) =>
          compareText(a.path, b.path) ||
          a.line - b.line ||
          compareText(a.rule, b.rule) ||
          compareText(a.message, b.message),
      );
      return imports;
    },
  };
}
