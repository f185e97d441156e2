import { Fragment, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { report } from './start.js';

/** `useState` that reports its value, in the form that `plain` gives it. */
export function useReported(first, plain = (value) => value) {
  const [value, setValue] = useState(first);
  useEffect(() => report(plain(value)));
  return [value, setValue];
}

/** Turns a component into a page. `Frame` holds the providers that the library needs. */
export function page(Component, Frame = Fragment) {
  return (root) =>
    createRoot(root).render(
      <Frame>
        <Component />
      </Frame>,
    );
}
