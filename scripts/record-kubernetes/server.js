// Starts a real API server on loopback, with an empty etcd of its own.
import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

const ports = { server: 16443, etcd: 12379, peer: 12380 };

/** Gives `use` a function that calls the server, and stops the server afterwards. `etcd` must be on PATH. */
export async function withServer(program, flags, use) {
  const folder = mkdtempSync(join(tmpdir(), 'kube-apiserver-'));
  const [key, tokens, log] = ['key.pem', 'tokens.csv', 'log'].map((name) => join(folder, name));
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(key, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(tokens, `${token},admin,admin,system:masters\n`);

  const etcd = `http://127.0.0.1:${ports.etcd}`;
  const stdio = ['ignore', 'ignore', openSync(log, 'a')];
  const processes = [
    spawn(
      'etcd',
      [
        `--data-dir=${folder}/etcd`,
        `--listen-client-urls=${etcd}`,
        `--advertise-client-urls=${etcd}`,
        `--listen-peer-urls=http://127.0.0.1:${ports.peer}`,
      ],
      { stdio },
    ),
    spawn(
      program,
      [
        `--etcd-servers=${etcd}`,
        `--secure-port=${ports.server}`,
        '--bind-address=127.0.0.1',
        '--advertise-address=127.0.0.1',
        '--endpoint-reconciler-type=none',
        '--service-cluster-ip-range=10.96.0.0/16',
        `--cert-dir=${folder}`,
        `--token-auth-file=${tokens}`,
        '--service-account-issuer=https://127.0.0.1',
        `--service-account-key-file=${key}`,
        `--service-account-signing-key-file=${key}`,
        ...flags,
      ],
      { stdio },
    ),
  ];
  const ended = processes.map((process) => once(process, 'exit'));

  async function call(path, { method = 'GET', type = 'application/json', body } = {}) {
    const headers = { authorization: `Bearer ${token}`, accept: 'application/json', 'content-type': type };
    const ca = readFileSync(join(folder, 'apiserver.crt'));
    const sent = request({ host: '127.0.0.1', port: ports.server, path, method, headers, ca });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    const read = response.headers['content-type'].includes('json') ? json : text;
    const warnings = response.headersDistinct.warning ?? [];
    return { ok: response.statusCode < 300, warnings, body: await read(response) };
  }

  try {
    while (!(await call('/readyz').catch(() => ({}))).ok) {
      if (processes.some(({ exitCode }) => exitCode !== null)) throw new Error(readFileSync(log, 'utf8').slice(-2000));
      await setTimeout(500);
    }
    return await use(call);
  } finally {
    for (const process of processes) process.kill('SIGKILL');
    await Promise.all(ended);
    rmSync(folder, { recursive: true });
  }
}
