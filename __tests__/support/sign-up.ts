import { html } from './suite.ts';

/** Signing up sets a cookie, which /me shows. */
export const signUpRoutes = {
  '/': '<form action="/join"><input name="email" aria-label="Email"><button>Join</button></form>',
  '/join': (request, response) =>
    response
      .writeHead(200, { 'set-cookie': `who=${new URL(request.url, 'http://x').searchParams.get('email')}` })
      .end('Joined'),
  '/me': html((request) => request.headers.cookie ?? 'nobody'),
};

export const signUpCase = { id: 'signup', steps: ['Open /', 'Enter ${email}', 'Click Join'] };

export const fixtures = { email: { gen: 'unique_email', domain: 'shop.test' } };
