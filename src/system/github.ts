import { GitHub as Octokit } from '@actions/github/lib/utils';
import { HttpClient } from '@actions/http-client';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { fetch, type RequestInit, type Response } from 'undici';
import { VERSION } from './version.js';

const TIMEOUT_MS = 20_000;
/** All that one client waits for rate limits: enough for one secondary limit, which asks for a minute. */
const PATIENCE_SECONDS = 90;
/** The plugin's own list, and 429: whether to come back after a rate limit is for the throttling to say. */
const FINAL_STATUSES = [400, 401, 403, 404, 410, 422, 429, 451];

export type GitHub = InstanceType<typeof Octokit>;

/** A type rather than an interface, so that it can be spread into a request's parameters. */
export type Repository = { owner: string; repo: string };

export function connect(apiUrl: string, token: string | undefined, signal?: AbortSignal): GitHub {
  let patience = PATIENCE_SECONDS;
  const worthWaiting = (seconds: number): boolean => (patience -= Math.max(seconds, 10)) >= 0;
  const timedFetch = (url: string, init: RequestInit): Promise<Response> => {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    return fetchByProxy(url, { ...init, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
  };
  return new (Octokit.plugin(throttling, retry))({
    baseUrl: apiUrl.replace(/\/$/, ''),
    auth: token,
    userAgent: `code-broker/${VERSION}`,
    request: { fetch: timedFetch },
    retry: { retries: 2, doNotRetry: FINAL_STATUSES },
    throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
  });
}

/** Honours `https_proxy` and `no_proxy`, as the runner does. */
export function fetchByProxy(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, dispatcher: new HttpClient().getAgentDispatcher(url) });
}
