import type { CodeFacts, ContextFact, Definition } from '../domain/code-facts.js';
import { guardSteps } from './contexts/access/describe.js';
import { chainOf, labelOf } from './contexts/describe.js';
import type { Scope } from './semantic/scopes/scope.js';
import type { Program } from './program.js';
import { pythonVersionOf } from './project-version.js';
import { type Named, relativesOf, spanOf, usedOn } from './relations.js';

/** A function that everything calls would otherwise list every route. */
const MAX_CONTEXTS = 12;

/** The index as plain data, for the stages that know nothing of syntax. */
export function factsOf({
  snapshot,
  index,
  contexts,
  frameworks,
}: Pick<Program, 'snapshot' | 'index' | 'contexts' | 'frameworks'>): CodeFacts {
  const guardsOf = guardSteps({ index, frameworks });

  function definedIn(path: string): Named[] {
    const module = index.moduleAt(path);
    const scopes = module ? [...module.classes, ...module.functions] : [];
    return scopes.filter(({ node }) => node.kind !== 'Lambda').sort((a, b) => a.node.start - b.node.start);
  }

  function scopeFor({ path, name, line }: Definition): Named | undefined {
    const module = index.moduleAt(path);
    const fits = (scope: Scope): boolean => scope.node.line === line && scope.name === name;
    return module?.functions.find(fits) ?? module?.classes.find(fits);
  }

  function contextsOf(scope: Scope): ContextFact[] {
    const facts = new Map<string, ContextFact>();
    for (const context of contexts.of(scope)) {
      const [label, stated] = [labelOf(context), context.origin.stated !== undefined];
      if (label && !facts.has(label) && facts.size < MAX_CONTEXTS)
        facts.set(label, { label, stated, remote: context.origin.trigger.kind === 'request', chain: chainOf(context) });
    }
    return [...facts.values()];
  }

  return {
    definitions: (path) => definedIn(path).map(spanOf),
    imports(path) {
      const file = index.project.files.get(path);
      return file ? index.importsOf({ file }) : [];
    },
    lookUp: (name) =>
      index
        .modulesWith(name.slice(name.lastIndexOf('.') + 1), { before: '(?:def|class) +' })
        .flatMap(({ classes, functions }) => [...classes, ...functions])
        .filter((scope) => `.${index.qualifiedName(scope)}`.endsWith(`.${name}`))
        .map(spanOf),
    callers(definition) {
      const scope = scopeFor(definition);
      const callee = scope?.kind === 'class' ? index.methodOf(scope, '__init__') : scope;
      return (callee ? index.callsTo(callee) : []).map(({ call, caller }) =>
        index.step(call, `called by \`${caller.name}\``),
      );
    },
    usedOn: (path, lines) => usedOn(index, path, lines),
    relatives(definition) {
      const scope = scopeFor(definition);
      return scope ? relativesOf(index, scope).map(spanOf) : [];
    },
    async oldestPython(path) {
      const file = snapshot.python.get(path);
      return file && (await pythonVersionOf(file, snapshot))?.minor;
    },
    contexts(definition) {
      const scope = scopeFor(definition);
      return scope ? contextsOf(scope) : [];
    },
    guards(definition) {
      const scope = scopeFor(definition);
      const isHandler =
        scope?.kind === 'function' &&
        contexts.of(scope).some(({ origin, from }) => !from && origin.trigger.kind === 'request');
      return isHandler ? guardsOf(scope) : [];
    },
  };
}
