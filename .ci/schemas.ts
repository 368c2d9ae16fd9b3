import { mkdirSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { createGenerator, type Schema } from 'ts-json-schema-generator';
import { kebabCase } from '../src/config/names.js';

function schemaOf(path: string, type: string, additionalProperties: boolean): Schema {
  const config = {
    path,
    tsconfig: 'tsconfig.json',
    expose: 'none',
    topRef: false,
    skipTypeCheck: true,
    sortProps: false,
  } as const;
  const schema = createGenerator({ ...config, additionalProperties }).createSchema(type);
  delete schema.definitions;
  return schema;
}

/** A file's keys are in kebab case, and one that has a default need not be given. */
function asInAFile(_: string, value: Schema): Schema {
  if (!value?.properties) return value;
  const entries = Object.entries(value.properties as Record<string, Schema>);
  const required = entries.filter(
    ([name, property]) => value.required?.includes(name) && property.default === undefined,
  );
  return {
    ...value,
    properties: Object.fromEntries(entries.map(([name, property]) => [kebabCase(name), property])),
    required: required.length > 0 ? required.map(([name]) => kebabCase(name)) : undefined,
  };
}

/** Compiling the schema takes as long as all the rest of a review that has no Python to read. */
function checkerOf(schema: Schema): string {
  const ajv = new Ajv({ useDefaults: true, allowUnionTypes: true, verbose: true, code: { source: true, esm: true } });
  const code = standalone.default(ajv, ajv.compile(schema));
  return `// Written by \`npm run generate\` from schemas/config.schema.json. Do not edit.\n// @ts-nocheck\n${code}\n`;
}

export function writeSchemas(): void {
  mkdirSync('schemas', { recursive: true });
  const settings = schemaOf('src/domain/settings.ts', 'Settings', false);
  const text = JSON.stringify(settings, asInAFile, 2);
  writeFileSync('schemas/config.schema.json', `${text}\n`);
  writeFileSync('src/config/check.generated.ts', checkerOf(JSON.parse(text) as Schema));

  // A report stays valid when a later release adds a field, and it records its settings instead of defaulting them.
  const report = schemaOf('src/domain/report.ts', 'Report', true);
  const withoutDefaults = (key: string, value: unknown): unknown => (key === 'default' ? undefined : value);
  writeFileSync('schemas/report.schema.json', `${JSON.stringify(report, withoutDefaults, 2)}\n`);
}
