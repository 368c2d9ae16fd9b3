import { stringify } from 'yaml';
import config from '../schemas/config.schema.json' with { type: 'json' };
import { INPUTS } from '../src/action/inputs.js';
import { FLAGS } from '../src/config/flags.js';
import { BANDIT_OTHERS, BANDIT_TABLE } from '../src/checkers/bandit/table.js';
import type { Grade } from '../src/checkers/linters/grade.js';
import { PYLINT_OTHERS, PYLINT_TABLE } from '../src/checkers/pylint/table.js';
import { TY_OTHERS, TY_TABLE } from '../src/checkers/ty/table.js';
import { OUTPUTS } from '../src/publish/outputs.js';
import { table } from '../src/render/markdown-text.js';

const GENERATED = 'Written by `npm run generate`. Do not edit.';

export function actionYaml(): string {
  const action = {
    name: 'Code Broker',
    description: 'A merge gate for Python: linters, context-aware rules and model specialists in one scored report.',
    branding: { icon: 'check-circle', color: 'blue' },
    inputs: Object.fromEntries(
      INPUTS.map((input) => [input.name, { description: input.help, required: false, default: input.default }]),
    ),
    outputs: Object.fromEntries(OUTPUTS.map(({ name, help }) => [name, { description: help }])),
    runs: { using: 'node24', main: 'dist/action.js' },
  };
  return `# ${GENERATED}\n${stringify(action, { lineWidth: 0 })}`;
}

interface Property {
  description?: string;
  default?: unknown;
  enum?: unknown[];
  properties?: Record<string, Property>;
  items?: Property;
}

function keyRows(properties: Record<string, Property>, prefix = ''): string[][] {
  return Object.entries(properties).flatMap(([name, property]) => {
    const choices = property.enum
      ? ` One of ${property.enum.map((choice) => `\`${String(choice)}\``).join(', ')}.`
      : '';
    const fallback =
      property.default === undefined || property.properties ? '' : `\`${JSON.stringify(property.default)}\``;
    return [
      [`\`${prefix}${name}\``, fallback, `${property.description ?? ''}${choices}`],
      ...keyRows(property.properties ?? {}, `${prefix}${name}.`),
      ...keyRows(property.items?.properties ?? {}, `${prefix}${name}[].`),
    ];
  });
}

export function referenceDocs(): string {
  const flags = FLAGS.map(({ name, value, help, cliOnly }) => [
    `\`--${name}${value ? ` ${value.toUpperCase()}` : ''}\``,
    help + (cliOnly ? ' CLI only.' : ''),
  ]);
  const row = ({ name, help }: { name: string; help: string }): string[] => [`\`${name}\``, help];
  return `<!-- ${GENERATED} -->

# Reference

## Flags and inputs

Each flag of \`code-broker review\` is an input of the action under the same name, and an option of the library in camel case.

${table(['Flag', 'Meaning'], flags)}

The action also takes:

${table(['Input', 'Meaning'], INPUTS.filter(({ name }) => !FLAGS.some((flag) => flag.name === name)).map(row))}

## Outputs of the action

${table(['Output', 'Meaning'], OUTPUTS.map(row))}

## Configuration keys

[Configuration](configuration.md) says where these go. The library takes each in camel case.

${table(['Key', 'Default', 'Meaning'], keyRows(config.properties as Record<string, Property>))}
`;
}

function gradeTable(grades: readonly Grade[], others: [string, Omit<Grade, 'messages'>][]): string {
  const rows = [
    ...grades.map((grade) => [grade.messages.map((name) => `\`${name}\``).join(', '), grade] as const),
    ...others,
  ];
  return table(
    ['Severity', 'In tests', 'Dimension', 'Why', 'Messages'],
    rows.map(([messages, { severity, inTests, dimension, why }]) => [
      severity,
      inTests ?? severity,
      severity === 'off' ? '' : dimension,
      why,
      messages,
    ]),
  );
}

export function linterDocs(): string {
  const others = Object.entries(PYLINT_OTHERS).map(([category, grade]): [string, typeof grade] => [
    `any other ${category}`,
    grade,
  ]);
  return `<!-- ${GENERATED} -->

# Linter messages

How each message of the linters is reported. [What it checks](checks.md#pylint-bandit-and-ty) explains when a message is lowered or dropped.

## Pylint

${gradeTable(PYLINT_TABLE, others)}

## Bandit

${gradeTable(BANDIT_TABLE, [['any other', BANDIT_OTHERS]])}

## ty

${gradeTable(TY_TABLE, [['any other', TY_OTHERS]])}
`;
}
