// The parts of SARIF 2.1.0 that are read, as a JSON Schema. The standard's own schema would refuse the output of
// many tools, for faults that do not matter here. Some write null for what they leave out.

const text = { type: 'string', nullable: true };
const integer = { type: 'integer', nullable: true };
const list = (items: object): object => ({ type: 'array', nullable: true, items: { ...items, nullable: false } });
const record = (properties: object): object => ({ type: 'object', nullable: true, properties });
const table = (values: object): object => ({ type: 'object', nullable: true, additionalProperties: values });
const oneOf = (...values: string[]): object => ({ enum: [...values, null] });

const message = record({ text, markdown: text, id: text, arguments: list(text) });
const level = oneOf('error', 'warning', 'note', 'none');
const artifact = record({ uri: text, uriBaseId: text, index: integer });
const region = record({ startLine: integer, endLine: integer, startColumn: integer, endColumn: integer });
const location = record({ physicalLocation: record({ artifactLocation: artifact, region }), message });
const properties = record({ tags: list(text) });
const reference = record({ id: text, index: integer, toolComponent: record({ name: text, index: integer }) });

const rule = record({
  ...{ id: text, helpUri: text, shortDescription: message, messageStrings: table(message), properties },
  defaultConfiguration: record({ level }),
});
const component = record({ name: text, rules: list(rule), globalMessageStrings: table(message) });

const result = record({
  ...{ ruleId: text, ruleIndex: integer, rule: reference, level, message, properties, locations: list(location) },
  kind: oneOf('fail', 'pass', 'open', 'review', 'informational', 'notApplicable'),
  baselineState: oneOf('new', 'unchanged', 'updated', 'absent'),
  analysisTarget: artifact,
  suppressions: list(record({ justification: text })),
  codeFlows: list(record({ threadFlows: list(record({ locations: list(record({ location })) })) })),
  fixes: list(record({ description: message })),
});

const invocation = record({
  executionSuccessful: { type: 'boolean', nullable: true },
  toolExecutionNotifications: list(record({ message })),
  toolConfigurationNotifications: list(record({ message })),
  ruleConfigurationOverrides: list(record({ descriptor: reference, configuration: record({ level }) })),
});

const driver = { ...component, nullable: false, required: ['name'] };
const tool = { type: 'object', required: ['driver'], properties: { driver, extensions: list(component) } };
const run = record({
  ...{ tool, results: list(result), invocations: list(invocation) },
  artifacts: list(record({ location: artifact })),
  originalUriBaseIds: table(artifact),
});

export const LOG_SHAPE = {
  type: 'object',
  required: ['version', 'runs'],
  properties: { version: { const: '2.1.0' }, runs: { ...list({ ...run, required: ['tool'] }), nullable: false } },
};
