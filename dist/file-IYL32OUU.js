import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  require_undici
} from "./chunk-BOGCDHPX.js";
import {
  limits,
  mebibytes,
  messageOf,
  refusal
} from "./chunk-MOXKWVRW.js";
import {
  __toESM
} from "./chunk-RBNXUTDY.js";

// node_modules/proxy-from-env/index.js
var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443
};
function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === "string" ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== "string" || !hostname || typeof proto !== "string") {
    return "";
  }
  proto = proto.split(":", 1)[0];
  hostname = hostname.replace(/:\d*$/, "");
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return "";
  }
  var proxy = getEnv(proto + "_proxy") || getEnv("all_proxy");
  if (proxy && proxy.indexOf("://") === -1) {
    proxy = proto + "://" + proxy;
  }
  return proxy;
}
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv("no_proxy").toLowerCase();
  if (!NO_PROXY) {
    return true;
  }
  if (NO_PROXY === "*") {
    return false;
  }
  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;
    }
    if (!/^[.*]/.test(parsedProxyHostname)) {
      return hostname !== parsedProxyHostname;
    }
    if (parsedProxyHostname.charAt(0) === "*") {
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    return !hostname.endsWith(parsedProxyHostname);
  });
}
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || "";
}

// src/render/remote/file.ts
var import_undici = __toESM(require_undici(), 1);
async function fetchFile(url) {
  if (!/^https?:\/\//.test(url)) return refusal("only https and http URLs are fetched");
  const dispatcher = new import_undici.Agent({
    factory(origin) {
      const uri = getProxyForUrl(String(origin));
      return uri ? new import_undici.ProxyAgent({ uri, proxyTunnel: false }) : new import_undici.Pool(origin);
    }
  });
  try {
    const response = await (0, import_undici.fetch)(url, { dispatcher, signal: AbortSignal.timeout(limits.renderMilliseconds) });
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > limits.fileBytes) return refusal(`it is larger than the limit of ${mebibytes(limits.fileBytes)}`);
      chunks.push(chunk);
    }
    return response.ok ? { status: "done", stdout: Buffer.concat(chunks) } : refusal(`HTTP ${response.status}`);
  } catch (error) {
    return refusal(messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error));
  } finally {
    await dispatcher.destroy();
  }
}
export {
  fetchFile
};
