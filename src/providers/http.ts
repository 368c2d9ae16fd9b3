import { getProxyUrl } from '@actions/http-client';
import { Agent, ProxyAgent, request } from 'undici';
import { httpFault } from './http-fault.js';

/** A local model can think for longer than the client's five minutes, so only the signal ends a wait. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 8 * 1024 * 1024 };

interface Message {
  headers: Record<string, string>;
  body: string;
  signal?: AbortSignal | null;
}

/**
 * Posts to one service, and returns the body of a success. It honours `https_proxy` and `no_proxy` as the Actions
 * runner does, and follows no redirect, which would take the key and the code to another address.
 */
export function posterFor(service: string): (url: string, message: Message) => Promise<string> {
  const uri = getProxyUrl(service);
  const dispatcher = uri ? new ProxyAgent({ uri, ...LIMITS }) : new Agent(LIMITS);
  return async (url, message) => {
    const { statusCode, headers, body } = await request(url, { ...message, method: 'POST', dispatcher });
    const text = await body.text();
    if (statusCode === 200) return text;
    const hadKey = ['authorization', 'x-goog-api-key'].some((name) => name in message.headers);
    throw httpFault({ status: statusCode, body: text, headers, hadKey });
  };
}
