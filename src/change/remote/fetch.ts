import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../../support/errors.js';
import { connect, type GitHub, type Repository } from '../../system/github.js';
import type { Selection } from '../range.js';
import { statedContext } from '../stated-context.js';
import { GITHUB_COM, homeServer, type Remote } from './address.js';
import { Clone } from './clone.js';
import { type Endpoint, withRelay } from '../../system/relay.js';

export interface FetchOptions {
  scratch: string;
  signal?: AbortSignal;
  env: NodeJS.ProcessEnv;
}

/** A local review that stands for the remote one. */
export interface Fetched {
  cwd: string;
  targets: string[];
  selection: Selection;
  /** The address under which the reviewed commit's files can be seen. */
  blobUrl: string;
  statedContext: string[];
  /** A pull request's title and text. */
  intent?: string;
}

interface Source {
  cwd: string;
  clone: Clone;
  github: GitHub;
  repository: Repository;
}

type Found = Pick<Fetched, 'selection'> &
  Partial<Pick<Fetched, 'targets' | 'statedContext' | 'intent'>> & { head: string };

export async function fetchRemote(remote: Remote, { scratch, signal, env }: FetchOptions): Promise<Fetched> {
  const pinned = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'].find((name) => env[name]);
  if (pinned) throw new UsageError(`${pinned} ties git to a local repository. Unset it to review an address.`);

  const { server, owner, repo, sshUrl } = remote;
  const address = `${server}/${owner}/${repo}`;
  const token = (server === homeServer(env) && env.GITHUB_TOKEN?.trim()) || undefined;
  const github = connect(apiUrlOf(server, env), token, signal);
  const cwd = join(scratch, 'remote');
  const from = async (origin: Endpoint): Promise<Found> =>
    fetchPage(remote, { cwd, github, repository: { owner, repo }, clone: await Clone.create(cwd, origin, signal) });

  try {
    const url = sshUrl ?? `${address}.git`;
    const { head, ...found } = await (token && !sshUrl ? withRelay(url, token, from) : from({ url }));
    return { cwd, targets: [], statedContext: [], blobUrl: `${address}/blob/${head}`, ...found };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const access = token ? 'and that GITHUB_TOKEN can read it' : 'and set GITHUB_TOKEN if it is private';
    throw new UsageError(`${address} could not be fetched (${messageOf(error)}). Check the address, ${access}.`);
  }
}

function apiUrlOf(server: string, env: NodeJS.ProcessEnv): string {
  if (server === GITHUB_COM) return 'https://api.github.com';
  return env.GITHUB_API_URL || (server.endsWith('.ghe.com') ? server.replace('//', '//api.') : `${server}/api/v3`);
}

function fetchPage({ page }: Remote, source: Source): Promise<Found> {
  switch (page.kind) {
    case 'tree':
      return fetchTree(page.refAndPath, source);
    case 'commit':
      return fetchCommit(page.id, source);
    case 'pull':
      return fetchPull(page.number, source);
  }
}

async function fetchTree(segments: readonly string[], source: Source): Promise<Found> {
  const { cwd, clone } = source;
  const [first = ''] = segments;
  const named = await clone.longestRef(segments.map((_, i) => segments.slice(0, i + 1).join('/')));
  if (!named && !/^[0-9a-f]{7,40}$/i.test(first)) {
    throw new UsageError(`The repository has no branch or tag in "${segments.join('/')}". Check the address.`);
  }
  const { name, ref } = named ?? { name: first, ref: await fullId(first, source) };
  const head = await clone.fetch([ref]);
  await clone.checkOut(head);

  const path = segments.join('/').slice(name.length + 1);
  if (!existsSync(join(cwd, path))) throw new UsageError(`${path} does not exist in ${name}. Check the address.`);
  return { head, targets: [path || '.'], selection: { kind: 'target' } };
}

/** A commit is compared with its first parent, as on its page. The first commit of all is reviewed whole. */
async function fetchCommit(id: string, source: Source): Promise<Found> {
  const head = await source.clone.fetch([await fullId(id, source)], 2);
  const base = await source.clone.parentOf(head);
  return base ? { head, selection: { kind: 'refs', base, head } } : fetchTree([head], source);
}

async function fetchPull(number: number, { clone, github, repository }: Source): Promise<Found> {
  const { data: pull } = await github.rest.pulls.get({ ...repository, pull_number: number });
  const [base, head] = [pull.base.sha, pull.head.sha];
  const { data: comparison } = await github.rest.repos.compareCommitsWithBasehead({
    ...repository,
    basehead: `${base}...${head}`,
    per_page: 1,
  });
  const fork = comparison.merge_base_commit.sha;
  await clone.fetch([head, base, fork]);
  await clone.join(fork, [base, head]);
  const { texts } = await statedContext(pull.body ?? '', { github, repository });
  return {
    head,
    selection: { kind: 'pull-request', base, head },
    statedContext: texts,
    intent: `${pull.title}\n\n${pull.body ?? ''}`,
  };
}

/** Git fetches a commit only by its full id. */
async function fullId(id: string, { github, repository }: Source): Promise<string> {
  return id.length === 40 ? id : (await github.rest.repos.getCommit({ ...repository, ref: id })).data.sha;
}
