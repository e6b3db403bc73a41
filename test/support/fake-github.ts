import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { HostedRepository, hunksOf } from './fake-github-git.ts';

export const tokens = { workflow: 'test-workflow-token', readOnly: 'test-read-only-token', app: 'test-app-token' };
export const bot = 'github-actions[bot]';

const logins = { [tokens.workflow]: bot, [tokens.readOnly]: bot, [tokens.app]: 'platform-app[bot]' };
const refusal = (status, message, headers = {}) => ({ status, headers, json: { message } });

export const faults = {
  badGateway: refusal(502, 'Bad Gateway'),
  notFound: refusal(404, 'Not Found'),
  unprocessable: refusal(422, 'Line could not be resolved'),
  secondaryLimit: refusal(403, 'You have exceeded a secondary rate limit.', { 'retry-after': '1' }),
  hourlyLimit: refusal(403, 'API rate limit exceeded for installation.', {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3600),
  }),
};

export function basicHeader(token) {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}

/** Starts a GitHub on loopback with one private repository, platform/gitops, whose `main` holds the files. */
export async function fakeGitHub(files, options = {}) {
  const github = new FakeGitHub(new HostedRepository(files), options);
  const server = createServer(async (request, response) => {
    const { status, headers, json, bytes } = await github.answer(request, await buffer(request));
    response.writeHead(status, { ...(json && { 'content-type': 'application/json' }), ...headers });
    response.end(bytes ?? JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  github.url = `http://127.0.0.1:${server.address().port}`;
  return github;
}

/** Enforces the rules that GitHub's schema does not state: permissions, pages, sizes and lines of the diff. */
class FakeGitHub {
  url = '';
  comments = [];
  reviews = [];
  reviewComments = [];
  /** Each API request, as `METHOD /path`. */
  requests = [];
  /** When each of them came, in milliseconds. */
  times = [];
  /** The Authorization headers of each Git request. */
  gitRequests = [];
  faults = [];
  lastId = 0;

  constructor(repository, { enterprise = false }) {
    this.repository = repository;
    this.paths = enterprise ? { rest: '/api/v3', graphql: '/api/graphql' } : { rest: '', graphql: '/graphql' };
  }

  /** Gives `answer` to the requests that match, `times` over. With `after`, the request takes effect first. */
  fail(pattern, answer, { times = Infinity, after = false } = {}) {
    this.faults.push({ pattern, answer, times, after });
  }

  addComment(login, body) {
    this.comments.push({ id: ++this.lastId, user: { login }, body });
    return this.comments.at(-1);
  }

  addReviewComment(login, fields) {
    const original = { original_line: fields.line, original_start_line: fields.start_line ?? null };
    this.reviewComments.push({ id: ++this.lastId, user: { login }, start_line: null, ...original, ...fields });
    return this.reviewComments.at(-1);
  }

  /** A comment moves with its lines. Once one of them is edited or leaves the diff, it is outdated and has no line. */
  followPushes() {
    const head = this.repository.id('feature');
    const behind = this.reviewComments.filter(({ line, commit_id }) => line && commit_id && commit_id !== head);
    const files = behind.length > 0 ? this.repository.changedFiles() : [];
    for (const comment of behind) {
      const { path, line, start_line, commit_id } = comment;
      if (comment.side === 'LEFT') {
        Object.assign(comment, line <= removedLines(files, path) ? { commit_id: head } : { line: null });
        continue;
      }
      const shift = this.repository.shiftOf(commit_id, path, start_line ?? line, line);
      const hunks = hunksOf(files.find(({ filename }) => filename === path)?.patch);
      if (shift === undefined || !hunks.has(line + shift)) Object.assign(comment, { line: null, start_line: null });
      else
        Object.assign(comment, { line: line + shift, start_line: start_line && start_line + shift, commit_id: head });
    }
    return this.reviewComments;
  }

  /** As the button "Commit suggestion" does. Gives the file's new text. */
  applySuggestion({ body, path, line, start_line, commit_id }) {
    const [, , text] = /^(`{3,})suggestion\n([\s\S]*?)^\1$/m.exec(body);
    const lines = this.repository.lines(commit_id, path);
    const start = start_line ?? line;
    const ending = lines[start - 1].endsWith('\r') ? '\r' : '';
    const replacement = text.split('\n').slice(0, -1);
    lines.splice(start - 1, line - start + 1, ...replacement.map((each) => each + ending));
    this.repository.push('feature', { [path]: lines.join('\n') });
    return lines.join('\n');
  }

  async answer(request, body) {
    const url = new URL(request.url, this.url);
    const [, gitPath] = /^\/platform\/gitops(?:\.git)?(\/.*)/.exec(url.pathname) ?? [];
    if (gitPath) return this.refuseGit(request) ?? this.repository.serve(request, gitPath, url.search.slice(1), body);
    const name = `${request.method} ${url.pathname.replace(`${this.paths.rest}/repos/platform/gitops`, '')}`;
    this.requests.push(name);
    this.times.push(performance.now());
    const fault = this.faults.find(({ pattern, times }) => times > 0 && pattern.test(name));
    if (fault) fault.times--;
    if (fault && !fault.after) return fault.answer;
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, '');
    const answer = this.route(name, token, url, body.length > 0 ? JSON.parse(body) : {});
    return fault?.answer ?? answer;
  }

  refuseGit({ headersDistinct: { authorization = [] } }) {
    this.gitRequests.push(authorization);
    if (authorization.length > 1) return refusal(400, 'Duplicate header: "Authorization"');
    if (Object.values(tokens).map(basicHeader).includes(authorization[0])) return undefined;
    return refusal(401, 'Authentication failed', { 'www-authenticate': 'Basic realm="GitHub"' });
  }

  route(name, token, url, input) {
    const login = logins[token];
    if (!login) return refusal(401, 'Bad credentials');
    if (name === `POST ${this.paths.graphql}`) return { status: 200, json: { data: { viewer: { login } } } };
    if (token === tokens.readOnly && !name.startsWith('GET')) {
      return refusal(403, 'Resource not accessible by integration');
    }
    if ([input, ...(input.comments ?? [])].some(({ body = '' }) => Buffer.byteLength(body) > 65_536)) {
      return refusal(422, 'Body is too long (maximum is 65536 characters)');
    }
    const [, route, id] = /^(.*?)(?:\/comments\/(\d+))?$/.exec(name);
    const routes = {
      'GET /pulls/1': () => ({ status: 200, json: { head: { sha: this.repository.id('feature') } } }),
      'GET /pulls/1/files': () => page(this.repository.changedFiles().slice(0, 3000), url),
      'GET /issues/1/comments': () => page(this.comments, url),
      'GET /pulls/1/comments': () => page(this.followPushes(), url),
      'POST /issues/1/comments': () => ({ status: 201, json: this.addComment(login, input.body) }),
      'POST /pulls/1/reviews': () => this.addReview(login, input),
      'PATCH /issues': () => edit(this.comments, id, input.body),
      'PATCH /pulls': () => edit(this.reviewComments, id, input.body),
      'DELETE /pulls': () => edit(this.reviewComments, id, undefined),
    };
    return routes[route]?.() ?? faults.notFound;
  }

  /** One comment outside the diff loses the whole review. */
  addReview(login, { commit_id, event, body, comments }) {
    if (event !== 'COMMENT' || !body || commit_id !== this.repository.id('feature')) {
      return refusal(422, 'Validation Failed');
    }
    const files = this.repository.changedFiles();
    const fits = ({ path, line, side, start_line, start_side }) => {
      const hunks = hunksOf(files.find(({ filename }) => filename === path)?.patch);
      if (side === 'LEFT') return start_line === undefined && line <= removedLines(files, path);
      if (side !== 'RIGHT' || !hunks.has(line)) return false;
      if (start_line === undefined) return true;
      return start_side === 'RIGHT' && start_line < line && hunks.get(start_line) === hunks.get(line);
    };
    if (!comments.every(fits)) return faults.unprocessable;
    for (const comment of comments) this.addReviewComment(login, { ...comment, commit_id });
    this.reviews.push({ id: ++this.lastId, body });
    return { status: 200, json: this.reviews.at(-1) };
  }
}

function page(items, url) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', number + 1);
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : {};
  return { status: 200, headers, json: items.slice((number - 1) * size, number * size) };
}

/** Like GitHub, lets a token with write access change anyone's comment. Without a body, deletes. */
function edit(comments, id, body) {
  const index = comments.findIndex((comment) => comment.id === Number(id));
  if (index === -1) return faults.notFound;
  if (body !== undefined) return { status: 200, json: Object.assign(comments[index], { body }) };
  comments.splice(index, 1);
  return { status: 204 };
}

/** How many lines of the base the diff shows for a file that the change deletes. */
function removedLines(files, path) {
  const patch = files.find(({ filename }) => filename === path)?.patch ?? '';
  return Number(/^@@ -1,(\d+) \+0,0 @@/.exec(patch)?.[1] ?? 0);
}
