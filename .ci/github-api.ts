// Writes what the tests need of GitHub's OpenAPI description: the requests of the operations that Code Broker uses.
// The whole description unpacks to over 400 MB, so it is no dependency.
// Usage: npm pack @octokit/openapi && tar xzf octokit-openapi-*.tgz && npx tsx .ci/github-api.ts package
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OPERATIONS = [
  'actions/list-workflow-runs-for-repo',
  ...['get', 'list-events'].map((name) => `issues/${name}`),
  ...['list-comments', 'create-comment', 'update-comment', 'delete-comment'].map((name) => `issues/${name}`),
  ...['get', 'list-files', 'create-review', 'update-review'].map((name) => `pulls/${name}`),
  ...['list-review-comments', 'update-review-comment', 'delete-review-comment'].map((name) => `pulls/${name}`),
  'pulls/create-reply-for-review-comment',
  ...['get-commit', 'get-content', 'compare-commits', 'get-collaborator-permission-level'].map(
    (name) => `repos/${name}`,
  ),
];
/** The live service, and the oldest enterprise server that is described. */
const SERVICES = ['api.github.com', 'ghes-3.17'];

interface Operation {
  operationId: string;
  parameters: object[];
  requestBody?: { content: Record<string, { schema: object }> };
  responses: object;
}

const [folder = 'package'] = process.argv.slice(2);
const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
const withoutProse = (key: string, value: unknown): unknown =>
  /^(description|examples?|x-.*)$/.test(key) ? undefined : value;

function requestsOf(service: string): object {
  const { paths, components } = JSON.parse(read(`generated/${service}.json`), withoutProse) as {
    paths: Record<string, Record<string, Operation>>;
    components: { parameters: Record<string, object> };
  };
  const inlined = (parameter: { $ref?: string }): object =>
    components.parameters[parameter.$ref?.split('/').pop() ?? ''] ?? parameter;
  const entries = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { operationId }]) => OPERATIONS.includes(operationId))
      .map(([method, { operationId, parameters, requestBody, responses }]) => {
        const body = requestBody?.content['application/json']?.schema;
        const status = Number(Object.keys(responses)[0]);
        return [operationId, { method, path, parameters: parameters.map(inlined), body, status }] as const;
      }),
  );
  return Object.fromEntries(entries);
}

const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string };
const extract = {
  source: `${name} ${version}`,
  licence: read('LICENSE'),
  services: Object.fromEntries(SERVICES.map((service) => [service, requestsOf(service)])),
};
writeFileSync('__tests__/support/github-api.generated.json', `${JSON.stringify(extract)}\n`);
