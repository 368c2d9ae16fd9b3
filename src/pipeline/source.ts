import { type Location, locate } from '../change/locate.js';
import type { Selection } from '../change/range.js';
import { parseRemote } from '../change/remote/address.js';
import type { ReviewOptions } from '../config/options.js';
import { UsageError } from '../support/errors.js';
import type { Host } from './host.js';

export interface Source {
  location: Location;
  /** For code from an address, where its files can be seen. */
  url?: string;
  statedContext: readonly string[];
  /** For a pull request at an address, its title and text. */
  intent?: string;
}

/** Finds the code that the options name: on this machine, or at an address. */
export async function findSource(options: ReviewOptions, host: Host, scratch: string): Promise<Source> {
  const { cwd = process.cwd(), targets = [], context = [], base, staged, signal } = options;
  const [remote] = targets.flatMap((target) => parseRemote(target) ?? []);
  if (!remote) {
    const selection = selectionOf(options, host);
    const location = await locate({ cwd, targets, selection, scratch, signal, credential: host.credential });
    return { location, statedContext: context };
  }
  if (targets.length > 1 || base || staged) {
    throw new UsageError('An address says by itself what to review. Leave out other targets, `base` and `staged`.');
  }
  // GitHub's client is large, so a local review does not load it.
  const { fetchRemote } = await import('../change/remote/fetch.js');
  const fetched = await fetchRemote(remote, { scratch, signal, env: process.env });
  const location = await locate({ ...fetched, scratch, signal });
  return {
    location,
    url: fetched.blobUrl,
    intent: fetched.intent,
    statedContext: [...context, ...fetched.statedContext],
  };
}

function selectionOf({ base, head, staged, targets }: ReviewOptions, host: Host): Selection {
  if (staged) return { kind: 'staged', base };
  if (base) return { kind: 'refs', base, head };
  return host.selection ?? { kind: targets?.length ? 'target' : 'default-branch' };
}
