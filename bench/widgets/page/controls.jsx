// The state of the pages in tasks/controls.ts, for libraries that use React.
import { useState } from 'react';
import { ordersOn, sorted, toggled } from './control-data.js';
import { useReported } from './react.jsx';

export function useSwitches() {
  const [on, set] = useReported(['Email alerts'], sorted);
  return ['Dark mode', 'Email alerts', 'Beta features'].map((name) => ({
    name,
    checked: on.includes(name),
    disabled: name === 'Beta features',
    flip: () => set(toggled(on, name)),
  }));
}

export function useRowSelection() {
  const [selected, set] = useReported(['A-102'], sorted);
  const all = ordersOn(1).map(({ id }) => id);
  const isAll = selected.length === all.length;
  return {
    selected,
    set,
    isAll,
    isSome: selected.length > 0 && !isAll,
    flip: (id) => set(toggled(selected, id)),
    flipAll: () => set(isAll ? [] : all),
  };
}

export function useDialog() {
  const [isOpen, setOpen] = useState(false);
  const [, set] = useReported(null);
  const change = (open) => {
    setOpen(open);
    set(open ? 'open' : 'closed');
  };
  const save = () => {
    setOpen(false);
    set('saved');
  };
  return { isOpen, change, save };
}

export const Terms = () => (
  <>
    I accept the <a href="/terms">terms</a>
  </>
);

export const SettingLine = ({ name, children }) => (
  <div style={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center', padding: 8 }}>
    <span>{name}</span>
    {children}
  </div>
);

/** For libraries with no table of their own. `first` and `last` draw an order's further cells. */
export const PlainTable = ({ page = 1, head, first, last }) => (
  <table width="600">
    <thead>
      <tr>
        {head && <th>{head}</th>}
        <th>Order</th>
        <th>Customer</th>
        {last && <th />}
      </tr>
    </thead>
    <tbody>
      {ordersOn(page).map(({ id, customer }) => (
        <tr key={id}>
          {first && <td>{first(id)}</td>}
          <td>{id}</td>
          <td>{customer}</td>
          {last && <td>{last(id)}</td>}
        </tr>
      ))}
    </tbody>
  </table>
);
