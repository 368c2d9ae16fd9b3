import type { Evidence } from '../domain/observation.js';
import { atLeast } from '../gate/severity.js';
import { Unanswered } from '../providers/question.js';
import { groupBy } from '../support/group-by.js';
import { Background } from './material/background.js';
import { askSplitting, type Batch, batchesOf } from './material/batches.js';
import { codeBlock, type Excerpt, excerptOf } from './material/excerpt.js';
import type { FileMaterial } from './material/file-material.js';
import { followLookUps, lookUp, type Round } from './material/look-ups.js';
import { evidenceBlocks, intentBlocks, restOfChange } from './material/overview.js';
import type { ReviewSession } from './material/review-session.js';
import { isChanged, type Row } from './material/rows.js';
import { addNamedIn, addSurroundings } from './material/surroundings.js';
import { type Block, compose, fitting, instructions, lookUpTerms, sizeOf, template } from './requests/prompt.js';
import { type VerifierReply, VERDICTS, verdictsOn } from './requests/replies.js';
import { gapsFor, roomBeside } from './requests/session.js';
import type { Claim } from './specialists/claim.js';
import { judged } from './verdicts.js';

interface Exchange extends Round<VerifierReply> {
  /** A claim's id is its place here, from 1. */
  readonly claims: readonly Claim[];
  readonly batch: Batch;
  readonly used: number;
}

const MOST_CLAIMS = 40;
const CLAIMS_SHARE = 0.3;
/** Of the background's size: what the rest of the change may take beside it. */
const REST_SHARE = 0.4;

/** Tries to refute the claims, which come worst first. One that gets no verdict stays unverified and cannot count. */
export async function verify(
  claims: readonly Claim[],
  files: readonly FileMaterial[],
  session: ReviewSession,
): Promise<Evidence> {
  const { effort, budget, mask } = session;
  const system = instructions(template('verifier', { severity: template('severity') }), VERDICTS);
  const room = roomBeside(system + lookUpTerms(true, true), budget);

  const judge = async (
    group: readonly Claim[],
    batch: Batch,
    isLast: boolean,
    found: readonly Block[] = [],
  ): Promise<Exchange> => {
    const included = group.filter((claim) => batch.excerpts.some(({ focus }) => focus.includes(anchorOf(claim))));
    const material = materialFor(included, batch, files, found, session);
    const prompt = compose('verifier', system, material, mask, lookUpTerms(!isLast, found.length > 0));
    const answer = await session.ask({ ...verdictsOn(included.length), prompt, closing: true });
    return { claims: included, batch, found, used: prompt.user.length, answer };
  };
  const asked = groupsOf(claims, room * CLAIMS_SHARE).flatMap((group) =>
    batchesOf(excerptsFor(group, effort.wholeFunction), room).map((batch) =>
      askSplitting(batch, (part) => judge(group, part, effort.lookUpRounds === 0)),
    ),
  );
  const series = (await Promise.all(asked)).flat().map((first) =>
    followLookUps(
      first,
      effort.lookUpRounds,
      (lookUps) => lookUp(lookUps, [], session),
      (found, isLast) => judge(first.claims, first.batch, isLast, found),
    ),
  );

  const evidence: Evidence = { observations: [], gaps: [] };
  // A verdict that waited for a look-up, and got no further round, is not one to gate on.
  for (const { claims: included, answer } of (await Promise.all(series)).flatMap((rounds) => rounds.slice(-1))) {
    evidence.observations.push(...judged(included, answer instanceof Unanswered ? [] : answer.verdicts));
    const paths = included.map(({ observation }) => observation.path);
    if (answer instanceof Unanswered) evidence.gaps.push(...gapsFor(answer, 'verifier', paths));
  }
  return evidence;
}

function groupsOf(claims: readonly Claim[], room: number): Claim[][] {
  const groups: Claim[][] = [];
  for (const claim of claims) {
    const open = groups.at(-1);
    if (open && open.length < MOST_CLAIMS && sizeOf([...open, claim].map(claimBlock)) <= room) open.push(claim);
    else groups.push([claim]);
  }
  return groups;
}

/** One row stands for a claim, so that a split file puts each claim in exactly one request. */
function anchorOf({ place: { rows } }: Claim): Row {
  return rows.find(isChanged) ?? (rows[0] as Row);
}

function excerptsFor(claims: readonly Claim[], wholeFunction: number): Excerpt[] {
  return [...groupBy(claims, ({ place }) => place.file)].map(([file, own]) =>
    excerptOf(file, wholeFunction, own.map(anchorOf)),
  );
}

function materialFor(
  claims: readonly Claim[],
  { excerpts, room }: Batch,
  files: readonly FileMaterial[],
  found: readonly Block[],
  { project, effort }: ReviewSession,
): Block[] {
  const needed = [...excerpts.map(codeBlock), ...claims.map(claimBlock)];
  const asked = [...found, ...claims.flatMap((claim) => claim.found.filter((block) => !('rule' in block)))];
  // A claim about style is settled by the code that it quotes.
  const faults = claims.filter(({ observation }) => atLeast(observation.severity, 'medium'));
  const background = new Background(project, excerpts, faults.length > 0 ? effort.background : 0);
  addNamedIn(
    faults.map(({ observation }) => observation.message),
    excerpts,
    background,
  );
  addSurroundings(excerpts.map(withNearbyEdits), background);
  const wanted = [
    ...asked,
    ...intentBlocks(project),
    ...evidenceBlocks(excerpts, ({ trace }) => trace !== undefined),
    ...background.blocks,
    ...restOfChange(faults.length > 0 ? files : [], excerpts, effort.background * REST_SHARE),
  ];
  return [...needed, ...fitting(wanted, room - sizeOf(needed))];
}

/** A claim quotes one line of an edit, and may rest on what the lines beside it use. */
function withNearbyEdits(excerpt: Excerpt): Excerpt {
  const NEAR = 6;
  const isNear = (row: Row): boolean => excerpt.focus.some(({ line }) => Math.abs(line - row.line) <= NEAR);
  return { ...excerpt, focus: [...new Set([...excerpt.focus, ...excerpt.rows.filter(isChanged).filter(isNear)])] };
}

/** Leaves out the scenario, the fix and the confidence, which would bias the verifier. */
function claimBlock({ observation: { path, line, severity, message, model }, rule }: Claim, at: number): Block {
  const lines = [
    `Claim ${at + 1} (${severity}) at ${path}:${line}: ${message}`,
    `Rule: ${rule?.text ?? 'none cited'}`,
    model.restsOn === 'deleted' ? 'Code that the change deletes:' : 'Code:',
    model.quote,
  ];
  return { heading: 'Claims', text: lines.join('\n') };
}
