import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  messageOf
} from "./chunk-TE5HYZ7L.js";

// src/run/web-server/readiness.ts
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MS = 100;
var CONNECT_TIMEOUT_MS = 2e3;
async function isListening(url) {
  const { hostname, port, protocol } = new URL(url);
  const socket = net.connect(Number(port) || (protocol === "https:" ? 443 : 80), hostname.replace(/^\[|\]$/g, ""));
  return once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) }).then(
    () => true,
    () => false
  ).finally(() => socket.destroy());
}
async function untilAnswering(url, signal) {
  let problem = "no answer";
  while (!signal.aborted) {
    try {
      const status = await statusOf(url, signal);
      if (status < 502 || status > 504) return void 0;
      problem = `status ${status}`;
    } catch (error) {
      if (!signal.aborted) problem = error.code ?? messageOf(error);
    }
    await sleep(POLL_MS);
  }
  return problem;
}
function statusOf(url, signal) {
  const { get } = new URL(url).protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    get(url, { signal, agent: false, rejectUnauthorized: false }, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    }).on("error", reject);
  });
}

export {
  isListening,
  untilAnswering
};
