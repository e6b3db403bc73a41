import { join } from 'node:path';

/** What a program needs to start, through a version manager's shim too. */
const basics = /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_(CONFIG|DATA)_HOME|(ASDF|MISE)_\w*(DIR|VERSION))$/i;

/** What helm, git and ssh need to find the user's credentials, certificates and proxy. */
const access =
  /^((HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|SSH_AUTH_SOCK|GIT_(SSH\w*|SSL_\w+|ASKPASS|CONFIG_\w+)|HELM_\w+|DOCKER_CONFIG|XDG_\w+|DBUS_SESSION_BUS_ADDRESS|(LOCAL)?APPDATA|USER|(AWS|AZURE|CLOUDSDK|GOOGLE)_\w+)$/i;

function inherited(...patterns: RegExp[]): NodeJS.ProcessEnv {
  const tokens = [process.env.GITHUB_TOKEN, process.env.GH_TOKEN, process.env['INPUT_GITHUB-TOKEN']];
  const withoutTokens = (value = '') =>
    tokens.reduce<string>((text, token) => (token ? text.replaceAll(token, '') : text), value);
  return Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => patterns.some((pattern) => pattern.test(name)))
      .map(([name, value]) => [name, basics.test(name) ? value : withoutTokens(value)]),
  );
}

/**
 * For helm and kustomize when they read the repository's files. They are given no URL; should one get through, the
 * proxy is a name that cannot be looked up, and git may use no transport.
 */
export function renderEnvironment(scratch: string): NodeJS.ProcessEnv {
  const nowhere = join(scratch, 'none');
  const proxy = 'http://no..network';
  return {
    ...inherited(basics),
    TMPDIR: scratch,
    TEMP: scratch,
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    GIT_ALLOW_PROTOCOL: 'none',
    KUBECONFIG: nowhere,
    KUSTOMIZE_PLUGIN_HOME: nowhere,
    HELM_PLUGINS: nowhere,
    HELM_CONFIG_HOME: nowhere,
    HELM_CACHE_HOME: nowhere,
    HELM_DATA_HOME: nowhere,
    // A render is short-lived, and much of its time would go into collecting garbage.
    GOGC: '800',
    GOMEMLIMIT: '640MiB',
  };
}

/** For git and helm when they download. They then evaluate nothing. */
export function fetchEnvironment(scratch: string): NodeJS.ProcessEnv {
  return {
    ...inherited(basics, access),
    TMPDIR: scratch,
    TEMP: scratch,
    GIT_ALLOW_PROTOCOL: 'https:http:ssh:git',
    GIT_TERMINAL_PROMPT: '0',
    HELM_PLUGINS: join(scratch, 'none'),
  };
}
