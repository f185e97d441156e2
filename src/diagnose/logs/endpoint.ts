import { unescape as decode } from 'node:querystring';
import { type Environment, keyIn } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { isSecretParameter } from '../../shared/secret-names.ts';

export interface Endpoint {
  /** With no user or password in it. */
  url: string;
  headers: Record<string, string>;
  /** Every credential, for the redactor. */
  secrets: string[];
}

/** The names of the variables that describe one backend. */
interface Variables {
  url: string;
  example: string;
  /** The address is used as it is, with no path added, so it may have a query. */
  isWhole?: boolean;
  user?: string;
  password?: string;
  token?: { variable: string; scheme: 'Bearer' | 'ApiKey' };
}

export function endpointIn(env: Environment, variables: Variables): Endpoint {
  const address = addressIn(env, variables);
  const user = (variables.user && env[variables.user]?.trim()) || decode(address.username);
  const password = (variables.password && env[variables.password]?.replace(/[\r\n]+$/, '')) || decode(address.password);
  const token = variables.token && keyIn(variables.token.variable, env);
  const authorization = authorizationOf({ user, password, token }, variables);
  const inQuery = [...address.searchParams]
    .filter(([name, value]) => isSecretParameter(name) && !value.includes('{'))
    .map(([, value]) => value);
  const secrets = [password, token, authorization?.split(' ')[1], decode(address.password), ...inQuery];
  return {
    url:
      address.origin + (variables.isWhole ? address.pathname + address.search : address.pathname.replace(/\/+$/, '')),
    headers: authorization ? { authorization } : {},
    secrets: [...new Set(secrets.filter((secret): secret is string => Boolean(secret)))],
  };
}

function addressIn(env: Environment, { url: variable, example, isWhole }: Variables): URL {
  const text = required(variable, env);
  if (/^https?:\/\/[^\s#]+$/i.test(text) && URL.canParse(text) && (isWhole || !text.includes('?')))
    return new URL(text);
  // The message leaves the address out, because any part of a malformed one may be a password.
  throw new UsageError(`${variable} is not an address such as ${example}`);
}

function authorizationOf(
  { user, password, token }: { user: string; password: string; token: string | undefined },
  variables: Variables,
): string | undefined {
  const scheme = variables.token?.scheme;
  // Elasticsearch shows a key both encoded and as `id:key`.
  if (token && scheme === 'ApiKey') return `ApiKey ${token.includes(':') ? base64(token) : token}`;
  // Grafana Cloud calls its Basic password a token.
  if (token && user && !password) return `Basic ${base64(`${user}:${token}`)}`;
  if (token) return `Bearer ${token}`;
  if (user && password) return `Basic ${base64(`${user}:${password}`)}`;
  if (!user && !password) return undefined;
  const missing = user ? variables.password : variables.user;
  const advice = missing ? `set ${missing}` : `write both in ${variables.url}`;
  throw new UsageError(`the log backend has ${user ? 'a user but no password' : 'a password but no user'}; ${advice}`);
}

function base64(text: string): string {
  return Buffer.from(text).toString('base64');
}

export function required(variable: string, env: Environment, read?: typeof keyIn): string {
  const value = read ? read(variable, env) : env[variable]?.trim();
  if (value) return value;
  throw new UsageError(`${variable} is not set; the log backend ${env.LOG_BACKEND?.trim()} needs it`);
}
