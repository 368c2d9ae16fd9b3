import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { messageOf, UsageError } from '../support/errors.js';
import { fetchByProxy } from './github.js';

/** The two requests of a fetch over HTTP. A push makes others. */
const ADVERTISEMENT = '/info/refs?service=git-upload-pack';
const PACK = '/git-upload-pack';
const PASSED_ON = ['accept', 'content-type', 'content-encoding', 'git-protocol', 'user-agent'];

/** Where git fetches from, and the header that it must send there. */
export interface Endpoint {
  url: string;
  header?: string;
}

/** Git's settings for a remote. They go into a file, because other users of the machine can read a command's arguments. */
export function remoteSettings(name: string, { url, header }: Endpoint): string {
  const relayed = header ? `  proxy =\n[http]\n  extraHeader = ${header}\n` : '';
  return `[remote "${name}"]\n  url = ${url}\n${relayed}`;
}

/**
 * Lets git fetch one repository without holding the token: git talks to this process on loopback, which adds the token.
 * What git does get is a pass that reads this repository, and only until `work` ends.
 */
export async function withRelay<T>(url: string, token: string, work: (relay: Endpoint) => Promise<T>): Promise<T> {
  const pass = randomUUID();
  const authorization = `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  const ended = new AbortController();
  let upstream = url;
  let failure: string | undefined;

  const forward = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const headers = Object.entries(request.headers).filter(([name]) => PASSED_ON.includes(name));
    const reply = await fetchByProxy(upstream + request.url, {
      headers: { ...Object.fromEntries(headers), authorization },
      signal: ended.signal,
      ...(request.url === PACK && { method: 'POST', body: await buffer(request) }),
    });
    if (!reply.ok || !reply.body) throw new Error(`the server answered ${reply.status} to GITHUB_TOKEN`);
    // A renamed repository redirects the first request. The token follows it within the server alone.
    const moved = reply.url.replace(ADVERTISEMENT, '');
    if (request.url === ADVERTISEMENT && new URL(moved).origin === new URL(url).origin) upstream = moved;
    response.setHeader('content-type', reply.headers.get('content-type') ?? '');
    await pipeline(reply.body, response);
  };

  const server = createServer((request, response) => {
    if (request.headers['relay-pass'] !== pass || ![ADVERTISEMENT, PACK].includes(request.url ?? '')) {
      return void response.writeHead(403).end();
    }
    forward(request, response).catch((error: unknown) => {
      failure = messageOf(error);
      response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const { port } = server.address() as AddressInfo;
    return await work({ url: `http://127.0.0.1:${port}`, header: `Relay-Pass: ${pass}` });
  } catch (error) {
    // Git knows only that its connection broke.
    throw failure && !(error instanceof UsageError) ? new Error(failure) : error;
  } finally {
    ended.abort();
    server.close().closeAllConnections();
  }
}
