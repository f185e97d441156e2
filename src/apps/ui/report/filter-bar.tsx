import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../format.ts';
import { Icon } from '../icon.tsx';
import { Chip } from '../parts.tsx';
import { FILTERS, type Filter, fits, type Listed } from './arrange.ts';

interface Props {
  cases: Listed[];
  filter: Filter;
  search: string;
  onFilter: (filter: Filter) => void;
  onSearch: (search: string) => void;
}

export function FilterBar({ cases, filter, search, onFilter, onSearch }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target === field.current) return;
      event.preventDefault();
      field.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);
  return (
    <div class="filter-bar">
      <fieldset class="chips" aria-label="Filter by status">
        {FILTERS.map((name) => {
          const count = cases.filter(({ result }) => fits(result, name)).length;
          return (
            count > 0 && (
              <Chip key={name} count={count} isOn={name === filter} onPick={() => onFilter(name)}>
                {name !== 'all' && <Icon name={name === 'weak' ? 'broken' : name} />}
                {capitalised(name)}
              </Chip>
            )
          );
        })}
      </fieldset>
      <div class="search">
        <Icon name="search" />
        <input
          ref={field}
          type="search"
          aria-label="Search cases"
          placeholder="Search cases, steps and errors"
          value={search}
          onInput={({ currentTarget }) => onSearch(currentTarget.value)}
        />
        {!search && <kbd>/</kbd>}
      </div>
    </div>
  );
}
