import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { urlOf } from '../http.ts';

interface Pet {
  id: number;
  name: string;
  status: string;
}

/** The API that swagger-site/spec.json describes. It changes nothing, and records each call instead. */
export function petApi(calls: string[]): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const pets: Pet[] = [
    { id: 1, name: 'Biscuit', status: 'available' },
    { id: 2, name: 'Pepper', status: 'sold' },
    { id: 3, name: 'Mango', status: 'pending' },
  ];
  return async (request, response) => {
    const { pathname, search, searchParams } = urlOf(request);
    const body = await text(request);
    const send = (status: number, value: unknown): void => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    };
    calls.push(`${request.method} ${pathname}${search} ${body}`.trim());
    const pet = pets.find(({ id }) => pathname === `/api/pets/${id}`);
    if (pet) return send(200, request.method === 'DELETE' ? { message: `Removed ${pet.name}` } : pet);
    if (pathname === '/api/pets') {
      if (request.method === 'POST') return send(201, { message: 'Pet stored' });
      const wanted = searchParams.get('status');
      const found = pets.filter(({ status }) => !wanted || status === wanted);
      return send(200, found);
    }
    if (pathname === '/api/inventory') {
      if (request.headers['x-api-key'] === 'demo-key') return send(200, { kennels: 12 });
      return send(401, { message: 'Key missing' });
    }
    send(404, { message: 'No such pet' });
  };
}
