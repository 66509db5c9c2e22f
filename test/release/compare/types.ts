/**
 * Finds what a change to a module's declarations breaks. Plain assignability would not do: it refuses
 * any class with a private member, any new event and any new field of an answer, and it lets a
 * method narrow its parameters. So the types are walked, and the compiler judges the leaves.
 */
import ts from 'typescript';

/** Programs pass these in only as they got them from Marbled, so they may gain fields. */
const HANDED_OUT = ['Board', 'Game', 'GameRecord', 'LegalMove', 'PlayState', 'Rules'];

const TAGS = ['type', 'form', 'kind'];

const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: [],
};

/** Who makes a value: Marbled, the program, or either, as for a type that is only named. */
const [READ, SENT, NAMED] = ['read', 'sent', 'named'];
const OPPOSITE = { [READ]: SENT, [SENT]: READ, [NAMED]: NAMED };

export function typeBreaks(releasedFile, todayFile) {
  const program = ts.createProgram([releasedFile, todayFile], OPTIONS);
  const checker = program.getTypeChecker();
  const [released, today] = [releasedFile, todayFile].map((file) => exportsOf(program, file));
  const handedOut = HANDED_OUT.flatMap((name) => released.get(`type ${name}`) ?? []);
  const walk = new Walk(checker, program, handedOut);
  return [...released].flatMap(([name, type]) => {
    if (!today.has(name)) return [`${name}: removed`];
    const use = name.startsWith('type') ? NAMED : READ;
    return walk.breaks(type, today.get(name), use).map((it) => name + it);
  });
}

function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  const types = new Map();
  for (const exported of checker.getExportsOfModule(module)) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const isTypeOnly = exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
    if (symbol.flags & ts.SymbolFlags.Type)
      types.set(`type ${exported.name}`, checker.getDeclaredTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Value && !isTypeOnly)
      types.set(`value ${exported.name}`, checker.getTypeOfSymbol(symbol));
  }
  return types;
}

class Walk {
  known = new Map();

  constructor(
    readonly checker,
    readonly program,
    readonly handedOut,
  ) {}

  /** Each break begins with its path from this type. */
  breaks(was, is, use) {
    if (was === is) return [];
    const key = `${was.id} ${is.id} ${use}`;
    if (!this.known.has(key)) {
      // A type that contains itself is taken to fit until its other parts show that it does not.
      this.known.set(key, []);
      const isPassedBack = use === SENT && this.handedOut.includes(was);
      this.known.set(key, [...this.compare(was, is, isPassedBack ? NAMED : use)]);
    }
    return this.known.get(key);
  }

  *under(path, was, is, use) {
    for (const found of this.breaks(was, is, use)) yield path + found;
  }

  *compare(was, is, use) {
    const { checker } = this;
    const both = (test) => test(was) && test(is);
    const bound = (type) => checker.getBaseConstraintOfType(type) ?? checker.getUnknownType();

    if (both(isSentence) && use === READ) return;
    if (both((it) => this.isFromPackage(it.symbol))) {
      if (was.symbol.name !== is.symbol.name) yield this.changed(was, is);
    } else if (isGeneric(was) || isGeneric(is)) {
      const [from, to] = [was, is].map((it) => (isGeneric(it) ? bound(it) : it));
      yield* this.breaks(from, to, use);
    } else if (was.isUnion() || is.isUnion()) {
      yield* this.compareUnions(was, is, use);
    } else if (both((it) => checker.isArrayType(it) || checker.isTupleType(it))) {
      const isReadonly = (it) => !it.getProperty('push');
      const [from, to] = use === SENT ? [was, is] : [is, was];
      if (use !== NAMED && isReadonly(from) && !isReadonly(to)) yield this.changed(was, is);
      yield* this.under('[]', was.getNumberIndexType(), is.getNumberIndexType(), use);
    } else if (was.target && was.target === is.target && this.isBuiltIn(was.symbol)) {
      const kept = checker.getTypeArguments(is);
      for (const [index, type] of checker.getTypeArguments(was).entries())
        if (index < was.target.typeParameters.length) yield* this.breaks(type, kept[index], use);
    } else if (both(isObject)) {
      yield* this.compareProperties(was, is, use);
      yield* this.compareCalls(was.getCallSignatures(), is.getCallSignatures(), use);
      yield* this.compareCalls(constructorsOf(was), constructorsOf(is), use);
      const [values, kept] = [was.getStringIndexType(), is.getStringIndexType()];
      if (values) yield* kept ? this.under('[]', values, kept, use) : [this.changed(was, is)];
    } else if (!this.fits(was, is, use)) {
      yield this.changed(was, is);
    }
  }

  /** A set of names, or of objects told apart by a tag, is open: it may grow but not shrink. */
  *compareUnions(was, is, use) {
    const [before, after] = [was, is].map((type) => (type.isUnion() ? type.types : [type]));
    const closest = (results) => results.sort((a, b) => a.length - b.length)[0];
    const alike = (type, others) => others.filter((it) => isObject(it) === isObject(type));

    for (const member of before) {
      const tag = this.tagOf(member);
      const twins = after.filter((it) => tag !== undefined && this.tagOf(it) === tag);
      if (tag === undefined && use === READ) continue;
      const candidates = twins.length > 0 ? twins : alike(member, after);
      const found = closest(candidates.map((it) => this.breaks(member, it, use)));
      if (twins.length > 0) yield* found.map((it) => `<${tag}>${it}`);
      else if (!found || (found.length > 0 && (tag !== undefined || !isObject(member))))
        yield `: lacks ${tag ?? this.checker.typeToString(member)}`;
      else yield* found;
    }
    if (use !== READ) return;
    const isOpen = before.some((it) => this.tagOf(it) !== undefined);
    for (const member of after) {
      if (isOpen && this.tagOf(member) !== undefined) continue;
      const found = closest(alike(member, before).map((it) => this.breaks(it, member, use)));
      if (found && isObject(member)) yield* found;
      else if (found?.length !== 0) yield `: may now be ${this.checker.typeToString(member)}`;
    }
  }

  *compareProperties(was, is, use) {
    const [before, after] = [was, is].map((type) => this.propertiesOf(type));
    for (const [name, property] of before) {
      const kept = after.get(name);
      if (!kept) {
        yield `.${name}: removed`;
        continue;
      }
      if (isProtected(kept) && !isProtected(property)) yield `.${name}: no longer public`;
      // A subclass can override only a method with a method.
      if (isClassMethod(property) && !(kept.flags & ts.SymbolFlags.Method))
        yield `.${name}: no longer a method`;
      const [type, keptType] = [property, kept].map((it) => this.checker.getTypeOfSymbol(it));
      // openapi-typescript lists each method that a path lacks, as `never`.
      if (use === NAMED && type.flags & ts.TypeFlags.Undefined) continue;
      yield* this.under(`.${name}`, type, keptType, use);
    }
    if (use !== SENT) return;
    for (const [name, { flags }] of after)
      if (!before.has(name) && !(flags & ts.SymbolFlags.Optional)) yield `.${name}: now required`;
  }

  /** Each released overload needs one of today's that serves its callers. */
  *compareCalls(before, after, use) {
    for (const was of before) {
      const results = after.map((is) => [...this.compareCall(was, is, use)]);
      yield* results.sort((a, b) => a.length - b.length)[0] ?? ['(): removed'];
    }
  }

  *compareCall(was, is, use) {
    const typeOf = (parameter) => this.checker.getTypeOfSymbol(parameter);
    const [caller, callee] = use === SENT ? [is, was] : [was, is];
    if (callee.minArgumentCount > caller.minArgumentCount) yield '(): needs more arguments';
    for (const [index, parameter] of was.parameters.entries()) {
      const [kept, path] = [is.parameters[index], `(${parameter.name})`];
      if (kept) yield* this.under(path, typeOf(parameter), typeOf(kept), OPPOSITE[use]);
      else yield `${path}: removed`;
    }
    yield* this.under('()', was.getReturnType(), is.getReturnType(), use);
  }

  fits(was, is, use) {
    const isWider = this.checker.isTypeAssignableTo(was, is);
    const isNarrower = this.checker.isTypeAssignableTo(is, was);
    return { [SENT]: isWider, [READ]: isNarrower, [NAMED]: isWider || isNarrower }[use];
  }

  changed(was, is) {
    return `: was ${this.checker.typeToString(was)}, is ${this.checker.typeToString(is)}`;
  }

  tagOf(type) {
    const property = isObject(type) && TAGS.map((it) => type.getProperty(it)).find(Boolean);
    const tag = property ? this.checker.getTypeOfSymbol(property) : type;
    return tag.isStringLiteral() ? tag.value : undefined;
  }

  propertiesOf(type) {
    const properties = type.getProperties().filter((it) => !isPrivate(it.valueDeclaration));
    return new Map(properties.map((it) => [it.name, it]));
  }

  isFromPackage(symbol) {
    const file = symbol?.declarations?.[0].getSourceFile();
    return file !== undefined && this.program.isSourceFileFromExternalLibrary(file);
  }

  isBuiltIn(symbol) {
    const file = symbol?.declarations?.[0].getSourceFile();
    return file !== undefined && this.program.isSourceFileDefaultLibrary(file);
  }
}

function isObject(type) {
  return type.isIntersection() ? type.types.every(isObject) : !!(type.flags & ts.TypeFlags.Object);
}

/** Words for people may be put better; codes and names may not. */
function isSentence(type) {
  return type.isStringLiteral() && / .*\.$/.test(type.value);
}

function isGeneric(type) {
  if (type.isUnionOrIntersection()) return type.types.some(isGeneric);
  return !!(type.flags & ts.TypeFlags.InstantiableNonPrimitive);
}

function constructorsOf(type) {
  return type.getConstructSignatures().filter((it) => !isPrivate(it.declaration));
}

function isPrivate(declaration) {
  if (!declaration) return false;
  const isHashed = declaration.name && ts.isPrivateIdentifier(declaration.name);
  return isHashed || ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private;
}

function isProtected({ valueDeclaration: it }) {
  return it && ts.getCombinedModifierFlags(it) & ts.ModifierFlags.Protected;
}

function isClassMethod({ valueDeclaration: it }) {
  return it && ts.isMethodDeclaration(it);
}
