import type { Miss } from './stop.ts';

const WALLS: [address: RegExp, name: string, fix: string][] = [
  [
    /^https:\/\/vercel\.com\/(login|sso)|^[^?]*\/sso-api\?/,
    "Vercel's login",
    'Set the input vercel-bypass-secret, or pass --header "x-vercel-protection-bypass: SECRET"',
  ],
  [
    /^https:\/\/[\w.-]+\.cloudflareaccess\.com\/|^[^?]*\/cdn-cgi\/access\//,
    'Cloudflare Access',
    "Give a service token's CF-Access-Client-Id and CF-Access-Client-Secret with --header, or the input headers",
  ],
];

const ANY_FIX =
  'Give its credentials with --header or the input headers, as in "Authorization: Basic …". For Vercel, set vercel-bypass-secret';

/** A hosting service's login page, recognised by its address. */
export function knownWallAt(url: string): Miss | undefined {
  const [, name, fix] = WALLS.find(([address]) => address.test(url)) ?? [];
  return name ? wall(`it is behind ${name}`, fix) : undefined;
}

export function wall(observed: string, hint = ANY_FIX): Miss {
  return { expected: 'the deployment to let the tests in', observed, hint, notFiled: 'login_wall' };
}
