import { isTestFile } from '../../../change/test-code.js';
import type { Snapshot, SourceFile } from '../../../domain/change.js';
import { compareText } from '../../../support/words.js';
import { groupBy } from '../../../support/group-by.js';
import type { Expression, Node } from '../../syntax/ast.js';
import { elementsOf } from '../../syntax/read.js';
import { CallGraph } from './call-graph.js';
import { type CodeIndex, matches } from './code-index.js';
import { agree } from './combine.js';
import { locationOf } from '../modules/layout.js';
import { parseFile } from '../modules/parse-file.js';
import { projectOf } from '../modules/project.js';
import { importsIn } from '../modules/summary.js';
import { References } from './references.js';
import { moduleAround, openedBy, scopeOf, variablesFor } from '../scopes/lexical.js';
import { memoise, weakMemoise } from '../../../support/memoise.js';
import { Resolver, type ResolverHooks } from './resolver.js';
import type { ClassScope, ModuleScope } from '../scopes/scope.js';
import type { Value } from '../scopes/value.js';

/** Joins the files of one snapshot. Each is parsed, and each answer worked out, when it is first asked for. */
export function createIndex(snapshot: Snapshot, hooks: ResolverHooks & Pick<CodeIndex, 'neverReturns'>): CodeIndex {
  const project = projectOf(snapshot);
  const { files, layout } = project;
  // Callers are found without asking what any parameter holds, or each question would spread over the whole project.
  const callers = new CallGraph(
    project,
    new Resolver(layout, { ...hooks, refine: (value) => value, argumentFor: () => undefined }),
  );
  const resolver: Resolver = new Resolver(layout, {
    ...hooks,
    argumentFor(parameter, definition) {
      const supplied = hooks.argumentFor(parameter, definition);
      if (supplied) return supplied;
      const given = callers.argumentsFor(parameter, definition).flatMap((argument) => resolver.resolve(argument) ?? []);
      const value = agree(given);
      // Only a type carries over: another caller may pass another constant, function or class.
      return value?.kind === 'instance' ||
        (value?.kind === 'external' && value.names.every((name) => name.includes('()')))
        ? value
        : undefined;
    },
  });
  const { hierarchy, members } = resolver;
  const graph = new CallGraph(project, resolver);
  const lookup = { resolve: (each: Expression) => resolver.resolve(each), mro: hierarchy.mro };
  const references = new References(project, lookup);
  const outsideTests = new References(
    project,
    lookup,
    memoise((file) => !isTestFile(file)),
  );

  const hasOverrider = memoise((definition: ClassScope) =>
    memoise((name: string) => references.someOverrider(definition, name, () => true)),
  );
  const opened = (file: SourceFile): ModuleScope => parseFile(file).module;
  const moduleOf = (node: Node): ModuleScope => moduleAround(scopeOf(node));

  function namesOf(expression: Expression): readonly string[] {
    const value = resolver.resolve(expression);
    return value?.kind === 'external' ? value.names : [];
  }

  function literalOf(expression: Expression | undefined): Expression | undefined {
    const value = expression && resolver.resolve(expression);
    return value?.kind === 'literal' ? value.node : undefined;
  }

  function stringOf(expression: Expression | undefined): string | undefined {
    const literal = literalOf(expression);
    return literal?.kind === 'Str' ? literal.value : undefined;
  }

  function lookUp(dotted: string, from: string): Value | undefined {
    const parts = dotted.split(/[.:]/);
    for (let length = parts.length; length > 0; length--) {
      const module = layout.find(parts.slice(0, length).join('.'), 0, from, true);
      if (module) return resolver.follow(module, parts.slice(length));
    }
    return undefined;
  }

  function importsOf({ file }: { file: SourceFile }): string[] {
    const names = importsIn(file).map(({ module, level, name }) => {
      const folder = level > 0 ? layout.nameOf(file.path.split('/').slice(0, -level).join('/')) : '';
      return [folder, module, name === '*' ? '' : name].filter(Boolean).join('.');
    });
    return [...new Set(names)];
  }

  const filesMentioning = (words: readonly string[]): SourceFile[] => {
    return [...new Set(words.flatMap((word) => project.words.filesWith(word)))].sort((a, b) =>
      compareText(a.path, b.path),
    );
  };

  /** By top-level name, the absolute imports of the project. */
  const importsByPackage = weakMemoise((all: typeof files) =>
    groupBy(
      [...all.values()].flatMap((file) =>
        importsIn(file).flatMap(({ module, level, name }) => (level > 0 ? [] : { module, name, path: file.path })),
      ),
      ({ module }) => module.split('.', 1)[0],
    ),
  );

  function usesPackage(wanted: string): boolean {
    return (importsByPackage(files).get(wanted.split('.', 1)[0]) ?? []).some(({ module, name, path }) => {
      const dotted = name ? `${module}.${name}` : module;
      return `${dotted}.`.startsWith(`${wanted}.`) && layout.find(dotted, 0, path)?.kind === 'external';
    });
  }

  return {
    project,
    moduleAt(path) {
      const file = files.get(path);
      return file && opened(file);
    },
    pathsMentioning: (...words) => filesMentioning(words).map(({ path }) => path),
    modulesMentioning: (...words) => filesMentioning(words).map(opened),
    modulesWith: (word, surroundings) => project.words.filesWith(word, surroundings).map(opened),

    scopeOf,
    moduleOf,
    definitionOf: openedBy as CodeIndex['definitionOf'],
    bindingsOf(name) {
      const [innermost] = variablesFor(name.id, name);
      return innermost?.bindings ?? [];
    },
    textOf: (node) => moduleOf(node).file.text.slice(node.start, node.end),
    locate: (node) => ({ path: scopeOf(node).path, line: node.line, endLine: node.endLine }),
    step: (node, note) => ({ path: scopeOf(node).path, line: node.line, note }),

    resolve: (expression, self) => resolver.resolve(expression, self),
    member: (value, name) => members.of(value, name),
    namesOf,
    neverReturns: hooks.neverReturns,
    is: (expression, ...patterns) => matches(namesOf(expression), patterns),
    stringOf,
    stringsOf(expression) {
      const strings = elementsOf(literalOf(expression))?.map(stringOf);
      return strings?.every((text) => text !== undefined) ? strings : undefined;
    },

    qualifiedName(scope) {
      const module = layout.nameOf(locationOf(scope.path));
      return scope.kind === 'module' ? module : `${module}.${scope.name}`;
    },
    lookUp,
    importModule: (dotted, level, from) => layout.find(dotted, level, from),
    importsOf,
    usesPackage: (...packages) => packages.some(usesPackage),

    mro: hierarchy.mro,
    externalBases: hierarchy.externalBases,
    inherits: (definition, ...patterns) => matches(hierarchy.externalBases(definition), patterns),
    subclassesOf: references.subclassesOf,
    isOverridden: (definition, name, test) =>
      test ? references.someOverrider(definition, name, test) : hasOverrider(definition)(name),
    methodOf(definition, name) {
      const value = members.of({ kind: 'class', definition }, name);
      return value?.kind === 'function' ? value.definition : undefined;
    },

    calleeOf: (call, self) => graph.calleeOf(call, self),
    callsFrom: graph.from,
    referencesTo: (definition, receiver) => outsideTests.to(definition, receiver),
    referencesToVariable: (owner, name) => outsideTests.toVariable(owner, name),
    callsTo: memoise((definition) =>
      [...new Set(references.to(definition))].flatMap((use) => {
        const { parent: call } = use;
        if (call?.kind !== 'Call' || call.func !== use) return [];
        const callee = graph.calleeOf(call);
        return callee?.definition === definition ? { ...callee, call, caller: scopeOf(call) } : [];
      }),
    ),
    callsNamed: (...names) => names.flatMap((name) => graph.named(name)),
  };
}
