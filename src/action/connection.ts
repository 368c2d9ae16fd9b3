import type { Credential } from '../change/origin.js';
import type { GitHub } from '../system/github.js';

/** Octokit is large, so the first call loads it. A run that has nothing to ask of GitHub never does. */
export type Connection = () => Promise<GitHub>;

export function connectionTo(apiUrl: string, token: string): Connection | undefined {
  if (!token) return undefined;
  let github: Promise<GitHub> | undefined;
  return () => (github ??= import('../system/github.js').then(({ connect }) => connect(apiUrl, token)));
}

/** The token is for the server that runs the workflow, and no other. */
export function credentialOf(token: string): Credential | undefined {
  const { GITHUB_SERVER_URL: server } = process.env;
  return token && server ? { server, token } : undefined;
}
