import { getProxyUrl } from '@actions/http-client';
import { Agent, ProxyAgent, request } from 'undici';
import { faultIn } from './http-fault.js';

/** A local model can think for longer than the client's five minutes, so only the signal ends a wait. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 8 * 1024 * 1024 };

/**
 * A `fetch` that posts to one service, and throws what an error response means. It honours `https_proxy` and
 * `no_proxy` as the Actions runner does, and follows no redirect, which would take the key and the code elsewhere.
 */
export function fetchFor(service: string): typeof fetch {
  const uri = getProxyUrl(service);
  const dispatcher = uri ? new ProxyAgent({ uri, ...LIMITS }) : new Agent(LIMITS);
  return async (url, { headers: given, body: sent, signal } = {}) => {
    const headers = Object.fromEntries(new Headers(given));
    const response = await request(String(url), { method: 'POST', headers, body: String(sent), signal, dispatcher });
    const body = await response.body.text();
    const key = headers['x-goog-api-key'] ?? headers.authorization?.replace(/^Bearer /, '');
    const fault = faultIn({ status: response.statusCode, body, headers: response.headers, key });
    if (fault) throw fault;
    return new Response(body, { headers: { 'content-type': 'application/json' } });
  };
}
