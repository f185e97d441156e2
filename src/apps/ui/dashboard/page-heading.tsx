import type { VNode } from 'preact';
import type { Parent } from '../parts.tsx';

export function PageHeading({ title, lead, children }: Parent & { title: string; lead: string }): VNode {
  return (
    <header class="page-heading">
      <div>
        <h1>{title}</h1>
        <p class="muted">{lead}</p>
      </div>
      {children}
    </header>
  );
}
