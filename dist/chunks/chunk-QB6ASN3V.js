import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-NXEYHQYW.js";

// src/diagnose/logs/endpoint.ts
import { unescape as decode } from "node:querystring";
var SECRET_PARAMETER = /token|key|secret|pass|auth|sig|credential|^code$/i;
function endpointIn(env, variables) {
  const address = addressIn(env, variables);
  const user = variables.user && env[variables.user]?.trim() || decode(address.username);
  const password = variables.password && env[variables.password]?.replace(/[\r\n]+$/, "") || decode(address.password);
  const token = variables.token && keyIn(variables.token.variable, env);
  const authorization = authorizationOf({ user, password, token }, variables);
  const inQuery = [...address.searchParams].filter(([name, value]) => SECRET_PARAMETER.test(name) && !value.includes("{")).map(([, value]) => value);
  const secrets = [password, token, authorization?.split(" ")[1], decode(address.password), ...inQuery];
  return {
    url: address.origin + (variables.isWhole ? address.pathname + address.search : address.pathname.replace(/\/+$/, "")),
    headers: authorization ? { authorization } : {},
    secrets: [...new Set(secrets.filter((secret) => Boolean(secret)))]
  };
}
function addressIn(env, { url: variable, example, isWhole }) {
  const text = required(variable, env);
  if (/^https?:\/\/[^\s#]+$/i.test(text) && URL.canParse(text) && (isWhole || !text.includes("?")))
    return new URL(text);
  throw new UsageError(`${variable} is not an address such as ${example}`);
}
function authorizationOf({ user, password, token }, variables) {
  const scheme = variables.token?.scheme;
  if (token && scheme === "ApiKey") return `ApiKey ${token.includes(":") ? base64(token) : token}`;
  if (token && user && !password) return `Basic ${base64(`${user}:${token}`)}`;
  if (token) return `Bearer ${token}`;
  if (user && password) return `Basic ${base64(`${user}:${password}`)}`;
  if (!user && !password) return void 0;
  const missing = user ? variables.password : variables.user;
  const advice = missing ? `set ${missing}` : `write both in ${variables.url}`;
  throw new UsageError(`the log backend has ${user ? "a user but no password" : "a password but no user"}; ${advice}`);
}
function base64(text) {
  return Buffer.from(text).toString("base64");
}
function keyIn(variable, env) {
  const key = env[variable]?.trim();
  if (!key || /^[!-~]+$/.test(key)) return key || void 0;
  throw new UsageError(`${variable} has white space or a character outside ASCII in it`);
}
function required(variable, env, read) {
  const value = read ? read(variable, env) : env[variable]?.trim();
  if (value) return value;
  throw new UsageError(`${variable} is not set; the log backend ${env.LOG_BACKEND?.trim()} needs it`);
}

// src/diagnose/logs/settings.ts
var ID_PLACEHOLDER = "{trace_id}";
function logSettings(env) {
  const name = env.LOG_BACKEND?.trim();
  if (!name || name.toLowerCase() === "none") return void 0;
  return { ...backendSettings(name, env), waitMs: waitSeconds(env) * 1e3, deadlineMs: 15e3 };
}
function backendSettings(typed, env) {
  const name = typed.toLowerCase();
  switch (name) {
    case "loki":
      return lokiSettings(env);
    case "datadog":
      return datadogSettings(env);
    case "elasticsearch":
    case "opensearch":
      return elasticsearchSettings(name, env);
    case "http":
      return httpSettings(env);
    case "file":
      return { name, path: required("LOG_FILE", env), secrets: [] };
    default:
      throw new UsageError(
        `LOG_BACKEND is '${typed}'; expected loki, datadog, elasticsearch, opensearch, http, file or none`
      );
  }
}
function waitSeconds(env) {
  const text = env.LOG_WAIT?.trim() || "10";
  if (Number(text) >= 0 && Number(text) <= 3600) return Number(text);
  throw new UsageError(`LOG_WAIT is '${text}'; expected a number of seconds from 0 to 3600`);
}
function lokiSettings(env) {
  const { url, headers, secrets } = endpointIn(env, {
    url: "LOKI_URL",
    example: "https://loki.example.com",
    user: "LOKI_USERNAME",
    password: "LOKI_PASSWORD",
    token: { variable: env.LOKI_BEARER_TOKEN ? "LOKI_BEARER_TOKEN" : "LOKI_TOKEN", scheme: "Bearer" }
  });
  const selector = required("LOKI_SELECTOR", env);
  if (!/^\{.*\}/s.test(selector) || !/\w\s*(=~?\s*["`](?!(\.\*)?["`])|!=\s*"")/.test(selector)) {
    throw new UsageError(
      `LOKI_SELECTOR is '${selector}'; expected a selector that names a label, such as {app="shop"}`
    );
  }
  const tenant = keyIn("LOKI_ORG_ID", env) ?? keyIn("LOKI_TENANT", env);
  return {
    name: "loki",
    // Collectors are given the address with its path, so that is the one people have at hand.
    url: url.replace(/\/loki\/api\/v1(\/\w+)?$/, ""),
    headers: { ...headers, ...tenant && { "x-scope-orgid": tenant } },
    secrets,
    selector
  };
}
function datadogSettings(env) {
  const apiKey = required("DD_API_KEY", env, keyIn);
  const appKey = required("DD_APP_KEY", env, keyIn);
  const { url, headers, secrets } = env.DD_API_URL?.trim() ? endpointIn(env, { url: "DD_API_URL", example: "https://api.datadoghq.com" }) : { url: `https://api.${datadogSite(env)}`, headers: {}, secrets: [] };
  return {
    name: "datadog",
    url,
    headers: { ...headers, "dd-api-key": apiKey, "dd-application-key": appKey },
    secrets: [...secrets, apiKey, appKey]
  };
}
function datadogSite(env) {
  const [, site] = /^(?:https:\/\/)?(?:a(?:pp|pi)\.)?([\w-]+(?:\.[\w-]+)+)\/?$/.exec(env.DD_SITE?.trim() || "datadoghq.com") ?? [];
  if (site) return site;
  throw new UsageError("DD_SITE is not the name of a site; expected one such as datadoghq.eu or us5.datadoghq.com");
}
function elasticsearchSettings(name, env) {
  const endpoint = endpointIn(env, {
    url: "ELASTICSEARCH_URL",
    example: "https://search.example.com:9200",
    user: "ELASTICSEARCH_USERNAME",
    password: "ELASTICSEARCH_PASSWORD",
    token: { variable: "ELASTICSEARCH_API_KEY", scheme: "ApiKey" }
  });
  const index = env.ELASTICSEARCH_INDEX?.trim().replace(/\s*,\s*/g, ",") || "*";
  if (/^[^\s\\/?"<>|#]+$/.test(index) && !/^\.+$/.test(index)) return { name, ...endpoint, index };
  throw new UsageError(
    `ELASTICSEARCH_INDEX is '${index}'; expected names or patterns with commas between, such as logs-*`
  );
}
function httpSettings(env) {
  const example = `https://logs.example.com/traces/${ID_PLACEHOLDER}`;
  const endpoint = endpointIn(env, {
    url: "LOG_HTTP_URL",
    example,
    isWhole: true,
    token: { variable: "LOG_HTTP_TOKEN", scheme: "Bearer" }
  });
  const url = endpoint.url.replace(/%7Btrace_id%7D/gi, ID_PLACEHOLDER);
  if (url.includes(ID_PLACEHOLDER) && !new URL(url).host.includes(ID_PLACEHOLDER))
    return { name: "http", ...endpoint, url };
  throw new UsageError(`LOG_HTTP_URL needs ${ID_PLACEHOLDER} in its path or query, as in ${example}`);
}

export {
  ID_PLACEHOLDER,
  logSettings
};
