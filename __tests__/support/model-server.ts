import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ReportedFinding, Verdict, VerifierReply } from '../../src/assessors/requests/replies.js';
import {
  completion,
  type Fault,
  faultResponse,
  type Format,
  formatOf,
  promptIn,
  type Response,
} from './wire-formats.js';

export { type Fault, type Format, FORMATS } from './wire-formats.js';

export interface Call {
  /** A built-in specialist's id, `custom`, `specialists`, `description`, `verifier`, `reproduction` or `recommender`. */
  assessor: string;
  /** How many times this very prompt has been sent, from 1. */
  attempt: number;
  system: string;
  user: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: any;
  at: number;
}

/** A reply's JSON, a fault, a raw response, or undefined for the agreeable default. */
export type Scripted = object | Fault | Response | undefined;
export type Script = (call: Call) => Scripted | Promise<Scripted>;

export interface ModelServer {
  url: string;
  calls: Call[];
  /** Replaces the script, and forgets the calls. */
  play(script?: Script): void;
  to(assessor: string): Call[];
  close(): Promise<void>;
}

const REPLY_KEYS = { '"verdicts"': 'verifier', '"actions"': 'recommender', '"tests"': 'reproduction' };
const BUILT_IN = ['correctness', 'security', 'performance', 'architecture', 'style', 'documentation'];

function assessorOf(system: string, user: string): string {
  const closing = Object.entries(REPLY_KEYS).find(([key]) => system.includes(key))?.[1];
  if (closing || !system.includes('"lookups"')) return closing ?? 'description';
  const [role = '', ...others] = user.slice(user.lastIndexOf('</data-')).match(/(?<=^# Your role: ).*/gm) ?? [];
  return others.length > 0 ? 'specialists' : BUILT_IN.includes(role) ? role : 'custom';
}

/** A loopback server that speaks each service's wire format. It tests plumbing, never review quality. */
export async function startModelServer(script: Script = () => undefined): Promise<ModelServer> {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const [played, path] = [script, request.url ?? ''];
    const body: any = await json(request).catch(() => undefined);
    if (!body) return void response.destroy();
    const format = formatOf(path);
    const { system, user } = promptIn(format, body);
    const assessor = assessorOf(system, user);
    const attempt = calls.filter((call) => call.system === system && call.user === user).length + 1;
    const call = { assessor, attempt, system, user, path, headers: request.headers, body, at: performance.now() };
    calls.push(call);
    send(response, format, (await played(call)) ?? agreeable(call));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,
    play(next = () => undefined) {
      script = next;
      calls.length = 0;
    },
    to: (assessor) => calls.filter((call) => call.assessor === assessor),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

function send(response: ServerResponse, format: Format, scripted: object | Fault): void {
  if (scripted === 'silence') return;
  if (scripted === 'reset') return void response.destroy();
  const { status, body, headers } =
    typeof scripted === 'string'
      ? faultResponse(format, scripted)
      : 'status' in scripted
        ? (scripted as Response)
        : completion(format, JSON.stringify(scripted));
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** Finds nothing, and upholds everything. */
export function agreeable(call: Pick<Call, 'assessor' | 'user'>): object {
  if (call.assessor === 'verifier') return verdicts(call);
  if (call.assessor === 'description') return { description: 'A scripted description.' };
  if (call.assessor === 'reproduction') return { tests: [] };
  if (call.assessor === 'recommender') return { actions: [{ action: 'A scripted action.', findings: [1] }] };
  return reports();
}

export function reports(...findings: Partial<ReportedFinding>[]): { findings: ReportedFinding[]; lookups: [] } {
  const usual = { path: 'app.py', line: 1, quote: '', citation: 'logic-error', cwe: 0, replacement: '' };
  const words = { message: 'A scripted fault.', scenario: 'A scripted scenario.', fix: 'A scripted fix.' };
  return {
    findings: findings.map((finding) => ({ ...usual, ...words, severity: 'critical', confidence: 'high', ...finding })),
    lookups: [],
  };
}

/** The same verdict on every claim in a verifier's prompt. */
export function verdicts({ user }: Pick<Call, 'user'>, verdict: Partial<Verdict> = {}): VerifierReply {
  return {
    lookups: [],
    verdicts: [...user.matchAll(/^Claim (\d+) \((\w+)\)/gm)].map(([, id, severity]) => ({
      id: Number(id),
      reason: 'A scripted reason.',
      verdict: 'upheld',
      severity: severity as Verdict['severity'],
      sameAs: 0,
      ...verdict,
    })),
  };
}
