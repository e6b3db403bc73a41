import { checkDepth, checkSize } from './budget.ts';
import { TemplateError } from './errors.ts';
import { functions } from './functions/index.ts';
import { type Token, tokenize } from './lexer.ts';
import { numberValue, quotedValue } from './literals.ts';
import { Scope } from './scope.ts';
import type {
  Branch,
  Choice,
  Command,
  Invocation,
  Loop,
  Operand,
  Pipeline,
  Template,
  TemplateNode,
  Term,
} from './syntax.ts';
import { trim } from './text.ts';

const constants = new Map(Object.entries({ true: true, false: false, nil: null }));
const keywords = new Set(['block', 'break', 'continue', 'define', 'else', 'end', 'if', 'range', 'template', 'with']);

/** Throws TemplateError for bad syntax, an undefined variable or a function that Argo CD lacks. For the template of
 * another program, `isFunction` tells its functions. */
export function parse(source: string, isFunction?: (name: string) => boolean): Template {
  checkSize(source.length);
  return new Parser(source, isFunction).parse();
}

function isBlank(body: TemplateNode[]): boolean {
  return body.every((node) => node.kind === 'text' && trim(node.text) === '');
}

class Parser {
  private readonly template: Template = { bodies: new Map(), mutates: false };
  private readonly tokens: Token[];
  private readonly end: Token;
  private position = 0;
  private depth = 0;
  private loops = 0;
  private scope = new Scope(null);

  constructor(
    source: string,
    private readonly isFunction?: (name: string) => boolean,
  ) {
    this.tokens = tokenize(source);
    this.end = { kind: 'end', text: 'EOF', offset: source.length };
  }

  parse(): Template {
    const body = this.list();
    if (this.peek() !== this.end) this.fail(`unexpected {{${this.peek().text}}}`);
    this.define('', body, this.end);
    return this.template;
  }

  /** Nodes up to the end of the text, or up to an `else` or `end` whose keyword is left to be read. */
  private list(): TemplateNode[] {
    checkDepth(++this.depth);
    const nodes: TemplateNode[] = [];
    while (this.peek() !== this.end) {
      const token = this.next();
      if (token.kind === 'text') nodes.push({ kind: 'text', text: token.text });
      else if (this.sees('end') || this.sees('else')) break;
      else if (this.depth === 1 && this.accept('define')) this.definition();
      else nodes.push(this.action());
    }
    this.depth--;
    return nodes;
  }

  private action(): TemplateNode {
    if (this.accept('if')) return this.scope.within(() => this.choice('if'));
    if (this.accept('with')) return this.scope.within(() => this.choice('with'));
    if (this.accept('range')) return this.scope.within(() => this.loop());
    if (this.accept('template')) return this.invocation('template');
    if (this.accept('block')) return this.invocation('block');
    for (const kind of ['break', 'continue'] as const) {
      if (!this.accept(kind)) continue;
      if (this.loops === 0) this.fail(`{{${kind}}} outside {{range}}`);
      this.expect('}}', kind);
      return { kind };
    }
    return { kind: 'action', pipeline: this.pipeline('command') };
  }

  private choice(kind: Choice['kind']): Choice {
    const branches: Branch[] = [];
    do {
      branches.push({ pipeline: this.pipeline(kind), body: this.list() });
      if (!this.accept('else')) return { kind, branches, otherwise: this.closed([]) };
    } while (this.accept(kind));
    return { kind, branches, otherwise: this.otherwise() };
  }

  private loop(): Loop {
    const pipeline = this.pipeline('range');
    this.loops++;
    const body = this.list();
    this.loops--;
    return { kind: 'range', pipeline, body, otherwise: this.accept('else') ? this.otherwise() : this.closed([]) };
  }

  private otherwise(): TemplateNode[] {
    this.expect('}}', 'else');
    return this.closed(this.list());
  }

  private closed(body: TemplateNode[]): TemplateNode[] {
    if (this.peek() === this.end) this.fail('unexpected EOF');
    if (!this.accept('end')) this.fail('expected end; found {{else}}');
    this.expect('}}', 'end');
    return body;
  }

  private invocation(keyword: 'template' | 'block'): Invocation {
    const token = this.skipSpace();
    const name = this.name(keyword);
    const pipeline = keyword === 'template' && this.accept('}}') ? undefined : this.pipeline(`${keyword} clause`);
    if (keyword === 'block') this.define(name, this.ownBody(), token);
    return { kind: 'template', offset: token.offset, name, pipeline };
  }

  private definition(): void {
    const token = this.skipSpace();
    const name = this.name('define');
    this.expect('}}', 'define clause');
    this.define(name, this.ownBody(), token);
  }

  private name(keyword: string): string {
    const name = this.peek().kind === 'quoted' ? quotedValue(this.peek()) : undefined;
    if (typeof name !== 'string') this.unexpected(`${keyword} clause`);
    this.next();
    return name;
  }

  /** A named template sees neither the variables nor the loops around it. */
  private ownBody(): TemplateNode[] {
    const { scope, loops } = this;
    this.scope = new Scope(null);
    this.loops = 0;
    const body = this.closed(this.list());
    this.scope = scope;
    this.loops = loops;
    return body;
  }

  private define(name: string, body: TemplateNode[], token: Token): void {
    const earlier = this.template.bodies.get(name);
    if (!earlier || isBlank(earlier)) this.template.bodies.set(name, body);
    else if (!isBlank(body)) this.fail(`multiple definition of template "${name}"`, token);
  }

  private pipeline(context: string, closer = '}}'): Pipeline {
    const first = this.skipSpace();
    const declaration = this.declaration(context);
    const commands: Command[] = [];
    while (!this.accept(closer)) {
      const command = this.command(context);
      const { head } = command;
      if (commands.length > 0 && (head.kind === 'literal' || (head.kind === 'dot' && head.fields.length === 0))) {
        this.fail(`non executable command in pipeline stage ${commands.length + 1}`, head);
      }
      commands.push(command);
    }
    if (commands.length === 0) this.fail(`missing value for ${context}`, first);
    return { offset: first.offset, length: this.peek().offset - first.offset, ...declaration, commands };
  }

  private declaration(context: string): Pick<Pipeline, 'variables' | 'assigns'> {
    const start = this.position;
    const variables: string[] = [];
    while (this.skipSpace().kind === 'variable') {
      variables.push(this.next().text);
      const assigns = this.accept('=');
      if (assigns || this.accept(':=')) {
        for (const name of variables) this.scope.declare(name, null);
        return { variables, assigns };
      }
      if (!this.accept(',')) break;
      if (context !== 'range' || variables.length > 1) this.fail(`too many declarations in ${context}`);
    }
    this.position = start;
    return { variables: [], assigns: false };
  }

  private command(context: string): Command {
    const head = this.operand(context);
    const args: Operand[] = [];
    for (;;) {
      const spaced = this.peek().kind === 'space';
      if (this.accept('|') || this.sees('}}') || this.sees(')')) return { head, args };
      if (!spaced) this.unexpected('operand');
      args.push(this.operand('operand'));
    }
  }

  private operand(context: string): Operand {
    const token = this.skipSpace();
    const { kind, text, offset } = token;
    if (kind === 'number' || kind === 'quoted' || constants.has(text)) {
      this.next();
      const value =
        kind === 'number' ? numberValue(token) : kind === 'quoted' ? quotedValue(token) : constants.get(text);
      return { kind: 'literal', offset, source: text, value: value ?? null };
    }
    if (text === '.') return { kind: 'dot', offset: this.next().offset, fields: [] };
    const term = this.term(context);
    const fields: string[] = [];
    while (this.peek().kind === 'field' && this.peek().text !== '.') fields.push(this.next().text.slice(1));
    return { ...term, offset, fields };
  }

  private term(context: string): Term {
    const { kind, text } = this.peek();
    if (kind === 'field') return { kind: 'dot' };
    if (kind === 'variable') {
      if (!this.scope.find(text)) this.fail(`undefined variable "${text}"`);
      return { kind, name: this.next().text };
    }
    if (kind === 'word' && !keywords.has(text)) {
      const found = functions.get(text);
      if (!(this.isFunction?.(text) ?? (found || text === 'and' || text === 'or')))
        throw new TemplateError(`function "${text}" not defined`, this.peek().offset, 'undefined-name');
      if (found?.mutates) this.template.mutates = true;
      return { kind: 'function', name: this.next().text };
    }
    this.expect('(', context);
    checkDepth(++this.depth);
    const pipeline = this.pipeline('parenthesized pipeline', ')');
    this.depth--;
    return { kind: 'group', pipeline };
  }

  private peek(): Token {
    return this.tokens[this.position] ?? this.end;
  }

  private next(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  private skipSpace(): Token {
    if (this.peek().kind === 'space') this.position++;
    return this.peek();
  }

  private sees(text: string): boolean {
    return this.skipSpace().text === text;
  }

  private accept(text: string): boolean {
    const found = this.sees(text);
    if (found) this.position++;
    return found;
  }

  private expect(text: string, context: string): void {
    if (!this.accept(text)) this.unexpected(context);
  }

  private unexpected(context: string): never {
    this.fail(`unexpected "${this.peek().text}" in ${context}`);
  }

  private fail(message: string, place: { offset: number } = this.peek()): never {
    throw new TemplateError(message, place.offset);
  }
}
