import type { GitHub, Repository } from '../system/github.js';

export interface Account {
  login: string;
  type: string;
}

/** A bot does not count whatever its access, because an author may be able to steer it. */
export async function isPersonWithWriteAccess(
  { login, type }: Account,
  repository: Repository,
  github: GitHub,
): Promise<boolean> {
  if (type !== 'User') return false;
  const { data } = await github.rest.repos.getCollaboratorPermissionLevel({ ...repository, username: login });
  // GitHub gives `write` for the role of a maintainer, and `read` for triage.
  return ['admin', 'write'].includes(data.permission);
}
