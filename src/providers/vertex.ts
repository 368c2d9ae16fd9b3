import { GoogleGenAI } from '@google/genai/web';
import type { Provider } from '../domain/provider.js';
import { generateWith } from './gemini.js';
import { fetchFor } from './http.js';

export interface CloudProject {
  id: string;
  location: string;
}

export interface VertexAccess {
  project?: CloudProject;
  baseUrl?: string;
  /** The headers that prove who asks. */
  authorize(): Promise<Record<string, string>>;
}

export function vertexCompleter(model: string, { project, baseUrl, authorize }: VertexAccess): Provider['complete'] {
  const address = baseUrl ?? vertexUrl(project?.location);
  const send = fetchFor(address);
  // The SDK's web entry insists on a key and knows no other credentials, so its header is replaced.
  const fetch: typeof send = async (url, init) => {
    const headers = new Headers(init?.headers);
    headers.delete('x-goog-api-key');
    return send(url, { ...init, headers: { ...Object.fromEntries(headers), ...(await authorize()) } });
  };
  const client = new GoogleGenAI({ vertexai: true, apiKey: 'unused', httpOptions: { baseUrl: address, fetch } });
  const name = project
    ? `projects/${project.id}/locations/${project.location}/publishers/google/models/${model}`
    : model;
  return (request) => generateWith(client, name, request);
}

export function vertexUrl(location = 'global'): string {
  if (location === 'global') return 'https://aiplatform.googleapis.com/';
  if (location === 'us' || location === 'eu') return `https://aiplatform.${location}.rep.googleapis.com/`;
  return `https://${location}-aiplatform.googleapis.com/`;
}
