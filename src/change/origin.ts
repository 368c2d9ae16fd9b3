import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from '../system/git.js';

/** A token, and the one server that may be sent it. */
export interface Credential {
  /** Such as `https://github.com`. */
  server: string;
  token: string;
}

/** Runs a git command that talks to a remote, given the options to put before it and the remote's name. */
type Command = (options: readonly string[], remote: string) => Promise<string>;

/** A checkout's remote. It is asked with the checkout's own credentials, and with the token if those do not serve. */
export class Origin {
  private needsToken = false;

  constructor(
    private readonly checkout: Git,
    private readonly scratch: string,
    private readonly credential?: Credential,
  ) {}

  async ask(command: Command): Promise<string> {
    const { credential } = this;
    const url = credential && urlOn(credential.server, await this.checkout.attempt('config', 'remote.origin.url'));
    if (!credential || !url) return command([], 'origin');
    if (!this.needsToken) {
      // Git's credential manager would wait for someone to sign in.
      const answer = await command(['-c', 'credential.interactive=false'], 'origin').catch(() => undefined);
      if (answer !== undefined) return answer;
    }
    const { remoteSettings, withRelay } = await import('../system/relay.js');
    const answer = await withRelay(url, credential.token, (relay) => {
      const file = join(this.scratch, 'relay.config');
      writeFileSync(file, remoteSettings('code-broker-relay', relay));
      return command(['-c', `include.path=${file}`], 'code-broker-relay');
    });
    this.needsToken = true;
    return answer;
  }
}

/** The web address of a remote that is on `server`. With `ssh-key`, actions/checkout leaves an SSH address. */
function urlOn(server: string, remote = ''): string | undefined {
  const { origin, hostname } = new URL(server);
  const prefix = [`${origin}/`, `git@${hostname}:`].find((start) => remote.startsWith(start));
  const repository = prefix && /^([\w-]+\/[\w.-]+?)(\.git)?\/?$/.exec(remote.slice(prefix.length))?.[1];
  return repository && `${origin}/${repository}.git`;
}
