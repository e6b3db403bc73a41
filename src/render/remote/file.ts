import { getProxyForUrl } from 'proxy-from-env';
import { Agent, fetch, Pool, ProxyAgent } from 'undici';
import { limits, mebibytes } from '../../limits.ts';
import { messageOf } from '../../text.ts';
import type { Exit } from '../run/workspace.ts';
import { refusal } from './fetch.ts';

/** Helm and kustomize fetch single files without credentials too, and through the proxy that the environment names. */
export async function fetchFile(url: string): Promise<Exit> {
  if (!/^https?:\/\//.test(url)) return refusal('only https and http URLs are fetched');
  // By origin, since a redirect may lead to a host with another route.
  const dispatcher = new Agent({
    factory(origin) {
      const uri = getProxyForUrl(String(origin));
      return uri ? new ProxyAgent({ uri, proxyTunnel: false }) : new Pool(origin);
    },
  });
  try {
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(limits.renderMilliseconds) });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > limits.fileBytes) return refusal(`it is larger than the limit of ${mebibytes(limits.fileBytes)}`);
      chunks.push(chunk);
    }
    return response.ok ? { status: 'done', stdout: Buffer.concat(chunks) } : refusal(`HTTP ${response.status}`);
  } catch (error) {
    return refusal(messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error));
  } finally {
    await dispatcher.destroy();
  }
}
