import { basename } from 'node:path';
import { Git } from '../system/git.js';

/** The last two parts of the path in an address. Nothing before an `@`, and no address with a query, can match. */
const PATH =
  /^(?:[a-z+]+:\/\/(?:[^?#]*@)?[^/@?#]+\/|(?:[^/?#]*@)?[\w.-]{2,}:\/?)(?:[\w.~-]+\/)*?((?:[\w.~-]+\/)?[\w.~-]+?)(?:\.git)?\/*$/i;

/** What people call the project: `owner/repository` from its address, or else its folder's name. */
export async function projectName(root: string, blobUrl?: string): Promise<string> {
  const address =
    blobUrl?.replace(/\/blob\/[^/]+$/, '') ?? (await new Git(root).attempt('config', '--get', 'remote.origin.url'));
  return PATH.exec(address ?? '')?.[1] ?? basename(root);
}
