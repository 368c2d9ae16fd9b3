import { resolve } from 'node:path';
import type { CouncilOptions } from '../assessors/council.js';
import { compare, readSides, type Sides } from '../change/compare.js';
import { intentOf } from '../change/intent.js';
import { parseShard, type Shard, shardOf } from '../change/shard.js';
import { checkOptions, pythonOf, type ReviewOptions } from '../config/options.js';
import { settingsFrom } from '../config/validate.js';
import type { Change, Snapshot } from '../domain/change.js';
import { digestOf } from '../support/digest.js';
import { contentId } from '../change/source-file.js';
import { UsageError } from '../support/errors.js';
import type { Finding } from '../domain/finding.js';
import type { Imports } from '../domain/imported.js';
import type { Gap } from '../domain/observation.js';
import type { Scope } from '../domain/report.js';
import type { GateSettings, Settings } from '../domain/settings.js';
import { Timings } from '../support/timings.js';
import type { Setup } from '../checkers/checker.js';
import { checkOutput } from '../publish/file.js';
import { Masker } from '../secrets/masker.js';
import type { Cache } from '../system/cache.js';
import { VERSION } from '../system/version.js';
import { openCaches } from './caches.js';
import type { Host } from './host.js';
import { loadOwnModels } from './own-models.js';
import { loadSettings, ownEdits, unknownRules } from './own-settings.js';
import { startSetup } from './setup.js';
import { findSource } from './source.js';

export const SECRET_VARIABLES = [
  'GEMINI_API_KEY',
  'GOOGLE_API_KEY',
  'OPENAI_API_KEY',
  'ANTHROPIC_API_KEY',
  'GITHUB_TOKEN',
];

/** One review, ready to start: what to read, and under which settings. */
export interface Run {
  options: ReviewOptions;
  host: Host;
  settings: Settings;
  gate: GateSettings;
  sides: Sides;
  change: Change;
  /** This machine's part of the change: without `--shard`, all of it. */
  shard: Shard;
  trusted: Snapshot;
  scope: Omit<Scope, 'files' | 'deleted' | 'functions'>;
  /** A digest of the code and of every choice about how it is reviewed. It is the same on any machine. */
  identity: string;
  /** What people say about when the changed code runs. */
  statedContext: readonly string[];
  baseline?: readonly Finding[];
  /** The results of other tools. */
  imports?: Imports;
  /** What is known to be left out before any checker has run. */
  gaps: Gap[];
  notices: string[];
  council: CouncilOptions;
  setup: Setup;
  cache?: Cache;
  masker: Masker;
  mask(text: string): string;
  scratch: string;
  timings: Timings;
  onProgress(message: string): void;
}

export async function prepare(options: ReviewOptions, host: Host, scratch: string): Promise<Run> {
  const timings = new Timings();
  const given = checkOptions(options);
  const part = options.shard === undefined ? undefined : parseShard(options.shard);
  const { cwd = process.cwd(), signal, onProgress = () => undefined } = options;
  if (options.output) checkOutput(resolve(cwd, options.output));

  const sarif = options.import?.length
    ? (await import('../checkers/sarif/imports.js')).readSarifFiles(options.import, cwd)
    : undefined;

  onProgress('Reading the code');
  const {
    location: found,
    url,
    statedContext,
    intent,
  } = await timings.of('finding the change', () => findSource(options, host, scratch));
  const location = sarif?.leftOutOf(found) ?? found;
  const caches = openCaches(location.root, scratch, options.noCache);
  const { setup, allowInstalling } = startSetup(location, { python: pythonOf(options), scratch, onProgress });

  const sides = await timings.of('reading', () => readSides(location));
  const project = await loadSettings(sides, options.config && resolve(cwd, options.config));
  const settings = settingsFrom(project.layer, given);
  const { ownModels, notices: aboutModels } = await loadOwnModels(sides);
  const { change: compared, gaps } = compare(sides, settings.exclude);
  const change: Change = { ...compared, ownModels };
  // Reviewing nothing must not look like a pass; a change without Python is different, as it has nothing to check.
  if (!change.base && !host.selection && !sarif && change.files.length + gaps.length === 0) {
    throw new UsageError(
      `There is no Python file in ${options.targets?.join(', ')}. Name the folder that holds the code.`,
    );
  }
  const baseline =
    options.baseline && !change.base
      ? (await import('../config/saved-report.js')).readReport(resolve(cwd, options.baseline)).findings
      : undefined;

  if (caches.results && change.files.length > 0)
    await timings.of('restoring the cache', () => host.restoreCache?.(caches.dir));
  allowInstalling(change.files.length + change.deleted.length > 0 ? caches.dir : undefined);

  const { env } = process;
  const masker = new Masker();
  masker.learn([options.apiKey, ...SECRET_VARIABLES.map((name) => env[name]), ...(host.secrets ?? [])]);
  for (const file of change.files) masker.learnFrom(`${file.head.text}\n${file.base?.text ?? ''}`);
  const imports =
    sarif && (await timings.of('importing', () => sarif.placeIn({ location, change, gate: settings, masker })));
  gaps.push(...(imports?.gaps ?? []));

  const notices = [
    location.range.notice ?? [],
    project.notices,
    aboutModels,
    await ownEdits(change, host.workflow),
    await unknownRules(settings, imports),
    imports?.notices ?? [],
    caches.notices,
    host.notices ?? [],
  ].flat();
  if (options.baseline && change.base)
    notices.push('The baseline was not used, because a change is compared with its base.');

  const { base, head } = location.range;
  const code = [...change.head.python.values()].map((file) => file.path + contentId(file));
  const choices = [settings, location.targets, statedContext, baseline, options.pylintPlugins, part?.count];
  const identity = digestOf([VERSION, base, head, code, choices, ownModels, imports?.results]);

  const { failOn, minScore, failOnIncomplete, modelFindings, newSuppressions, rules, paths } = settings;
  const shared = { trusted: sides.trusted, settings, mask: masker.mask, onProgress };
  return {
    ...shared,
    ...{ options, host, sides, change, identity, statedContext, baseline, gaps, notices, masker, scratch, timings },
    imports,
    shard: part ? shardOf(change, part) : { own: change, read: change, owns: () => true },
    gate: { failOn, minScore, failOnIncomplete, modelFindings, newSuppressions, rules, paths },
    scope: {
      ...{ kind: base ? 'change' : 'target', base: base === 'empty' ? undefined : base, head, url },
      baseline: Boolean(baseline),
      shard: part && { ...part, review: identity },
    },
    setup,
    cache: caches.results,
    council: {
      ...shared,
      ...{ env, signal, baseUrl: options.baseUrl, apiKey: options.apiKey, specialists: options.specialists },
      provider: typeof options.provider === 'object' ? options.provider : undefined,
      cacheDir: caches.results && caches.dir,
      dryRun: Boolean(options.dryRun),
      intent: () => intentOf(location, host.intent ?? intent),
    },
  };
}
