import { isTestPath } from '../change/test-code.js';
import type { Change, SourceFile } from '../domain/change.js';
import type { WiringSettings } from '../domain/wiring-settings.js';
import type { Contexts, Origin } from './contexts/context.js';
import { createContexts } from './contexts/create-contexts.js';
import { declaredOrigins } from './contexts/declared.js';
import { statedOrigins } from './contexts/stated.js';
import { type FoundEntryPoint, reachAndEntryPoints } from './entry-points.js';
import { type EntryPoint, firstAnswer } from './models/framework.js';
import { type ChangedDefinition, changedDefinitions } from './semantic/reach/definitions.js';
import {
  type Asked,
  type Place,
  type Reach,
  scopesAt,
  type Seeds,
  seedsOfBase,
  seedsOfHead,
} from './semantic/reach/reach.js';
import type { Side } from './side.js';
import { DataFlow } from './taint/data-flow.js';
import { scopesRenderingChange } from './templates/changed-output.js';
import { templatesOf } from './templates/templates.js';

/** One side of a change, with all that is known about it. */
export interface Program extends Side {
  /** The part of the project that the change can affect. */
  readonly reach: Reach;
  /** Those that lead to the reach. */
  readonly entryPoints: readonly FoundEntryPoint[];
  readonly contexts: Contexts;
  /** What values expressions have, and where input gets to. */
  readonly flow: DataFlow;
  readonly settings: WiringSettings;
  /** The same object on both sides. This program is the head when `snapshot === change.head`. */
  readonly change: Change;
  /** The functions and classes that the change adds, edits or removes. The same on both sides. */
  readonly changed: readonly ChangedDefinition[];
  /** Set on the head of a change that has a base. */
  readonly base?: Side;
  /** Lists an analysis that stopped at one of its limits as not checked. Repeats are dropped. */
  cutOff(reason: string, path?: string): void;
}

export interface HeadOptions {
  readonly base?: Side;
  /** Free text that may say when the changed code runs. */
  readonly statedContext?: readonly string[];
  /** Places outside the reach whose callers are wanted too. */
  readonly places?: readonly Place[];
}

/** The head of a change, or a whole target. */
export async function headProgram(
  change: Change,
  head: Side,
  settings: WiringSettings,
  { base, statedContext = [], places = [] }: HeadOptions = {},
): Promise<Program> {
  const seeds = await seedsOfHead(change, head.index, base?.index);
  const rendering = await scopesRenderingChange(change, templatesOf(head), templatesOf(base));
  const callees = [...seeds.callees, ...rendering, ...scopesAt(places, head.index)];
  const found = await reachAndEntryPoints(change, head, withGlobalSettings({ ...seeds, callees }, change, head));
  return { ...programOf(change, head, settings, found, statedContext), base };
}

/** The base of a change: the files under review as they were, and the other places that the head has findings in. */
export async function baseProgram(
  change: Change,
  base: Side,
  settings: WiringSettings,
  head: Reach,
  asked: Asked,
): Promise<Program> {
  const found = await reachAndEntryPoints(change, base, seedsOfBase(change, base.index, head, asked));
  return programOf(change, base, settings, found, []);
}

/** A setting that changes how every entry point runs affects all the code outside tests. */
function withGlobalSettings(seeds: Seeds, { files }: Change, { index, used }: Side): Seeds {
  const settings = used.flatMap(({ globalSettings = [] }) => globalSettings);
  const linesSetting = (file?: SourceFile): string | undefined =>
    (file?.lines ?? []).filter((line) => settings.some((name) => line.includes(name))).join();
  if (files.every(({ head, base }) => linesSetting(head) === linesSetting(base))) return seeds;
  const code = [...index.project.files.keys()].flatMap((path) =>
    isTestPath(path) ? [] : (index.moduleAt(path) ?? []),
  );
  return { ...seeds, affected: [...seeds.affected, ...code.flatMap(({ functions }) => functions)] };
}

function programOf(
  change: Change,
  side: Side,
  settings: WiringSettings,
  { reach, entryPoints }: Pick<Program, 'reach' | 'entryPoints'>,
  statedContext: readonly string[],
): Program {
  const { index, used, problems } = side;
  const { cutOff } = problems;
  const declared = (settings.entryPoints ?? []).flatMap((each) => declaredOrigins(each, index, reach.functions));
  const configured = declared.flatMap(({ trigger, scope, wiring }) =>
    trigger.kind === 'unknown' || scope.kind === 'class'
      ? []
      : [{ ...trigger, scope, wiring, framework: 'configuration' }],
  );
  const contexts = createContexts(
    index,
    used,
    {
      origins: [...declared, ...entryPoints.map((entry) => originOf(entry, side))],
      reach,
      stated: (unwired) => statedOrigins(statedContext, change, index, unwired),
    },
    cutOff,
  );
  const known = {
    ...side,
    reach,
    change,
    cutOff,
    entryPoints: [...entryPoints, ...configured],
  };
  return { ...known, contexts, flow: new DataFlow(known), settings, changed: changedDefinitions(change) };
}

function originOf(entry: EntryPoint, { used, index }: Side): Origin {
  const transaction = firstAnswer(used, (framework) => framework.transactionAround?.(entry, index));
  return { trigger: entry, scope: entry.scope, self: entry.self, wiring: entry.wiring, transaction };
}
