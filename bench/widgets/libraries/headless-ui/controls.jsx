import './controls.css';
import * as H from '@headlessui/react';
import { ChevronDownIcon, EllipsisVerticalIcon, XMarkIcon } from '@heroicons/react/24/outline';
import { ROW_COMMANDS, SECTIONS, sorted, TABS, toggled } from 'bench/control-data.js';
import { PlainTable, SettingLine, Terms, useDialog, useRowSelection, useSwitches } from 'bench/controls.jsx';
import { page, useReported } from 'bench/react.jsx';

export const switches = page(() =>
  useSwitches().map(({ name, flip, checked, disabled }) => (
    <H.Field key={name} disabled={disabled}>
      <H.Label>{name}</H.Label>
      <H.Switch className="box" checked={checked} onChange={flip} />
    </H.Field>
  )),
);

export const settings = page(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <SettingLine key={name} name={name}>
      <H.Switch className="box" {...state} onChange={flip} />
    </SettingLine>
  )),
);

export const checkbox = page(() => {
  const [on, set] = useReported(false);
  return (
    <H.Field>
      <H.Checkbox className="box" name="terms" checked={on} onChange={set} />
      <H.Label>
        <Terms />
      </H.Label>
    </H.Field>
  );
});

export const accordion = page(() => {
  const [open, set] = useReported(['Shipping'], sorted);
  return SECTIONS.map((name) => (
    <H.Disclosure key={name} as="div" defaultOpen={name === 'Shipping'}>
      <H.DisclosureButton onClick={() => set(toggled(open, name))}>
        {name} <ChevronDownIcon />
      </H.DisclosureButton>
      <H.DisclosurePanel>Ask us about it.</H.DisclosurePanel>
    </H.Disclosure>
  ));
});

export const tabs = page(() => {
  const [, set] = useReported(TABS[0]);
  return (
    <H.TabGroup onChange={(index) => set(TABS[index])}>
      <H.TabList>
        {TABS.map((name) => (
          <H.Tab key={name}>{name}</H.Tab>
        ))}
      </H.TabList>
    </H.TabGroup>
  );
});

export const rowMenus = page(() => {
  const [, set] = useReported(null);
  const menu = (id) => (
    <H.Menu>
      <H.MenuButton>
        <EllipsisVerticalIcon />
      </H.MenuButton>
      <H.MenuItems anchor="bottom" className="panel">
        {ROW_COMMANDS.map((command) => (
          <H.MenuItem key={command} as="button" onClick={() => set(`${command} ${id}`)}>
            {command}
          </H.MenuItem>
        ))}
      </H.MenuItems>
    </H.Menu>
  );
  return <PlainTable last={menu} />;
});

export const rowBoxes = page(() => {
  const { selected, isAll, isSome, flip, flipAll } = useRowSelection();
  return (
    <PlainTable
      head={<H.Checkbox className="box" checked={isAll} indeterminate={isSome} onChange={flipAll} />}
      first={(id) => <H.Checkbox className="box" checked={selected.includes(id)} onChange={() => flip(id)} />}
    />
  );
});

export const dialog = page(() => {
  const { isOpen, change, save } = useDialog();
  return (
    <>
      <H.Button onClick={() => change(true)}>Edit profile</H.Button>
      <H.Dialog open={isOpen} onClose={change}>
        <div className="backdrop">
          <H.DialogPanel className="panel">
            <H.CloseButton style={{ float: 'right' }}>
              <XMarkIcon />
            </H.CloseButton>
            <H.DialogTitle>Profile</H.DialogTitle>
            <H.Button onClick={save}>Save</H.Button>
          </H.DialogPanel>
        </div>
      </H.Dialog>
    </>
  );
});
