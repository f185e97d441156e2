import './controls.css';
import { FOLDERS, FORMATS, namesOf, ordersOn, ROW_COMMANDS, SECTIONS, sorted, TABS } from 'bench/control-data.js';
import { PlainTable, SettingLine, Terms, useDialog, useSwitches } from 'bench/controls.jsx';
import { page, useReported } from 'bench/react.jsx';
import { ChevronRight, Ellipsis, X } from 'lucide-react';
import * as A from 'react-aria-components';

const BOX = <span className="box" />;
const Toggle = ({ checked, disabled, flip, children }) => (
  <A.Switch isSelected={checked} isDisabled={disabled} onChange={flip}>
    {BOX} {children}
  </A.Switch>
);

export const switches = page(() =>
  useSwitches().map((one) => (
    <Toggle key={one.name} {...one}>
      {one.name}
    </Toggle>
  )),
);
export const settings = page(() =>
  useSwitches().map((one) => (
    <SettingLine key={one.name} name={one.name}>
      <Toggle {...one} />
    </SettingLine>
  )),
);

export const checkbox = page(() => {
  const [on, set] = useReported(false);
  return (
    <A.Checkbox isSelected={on} onChange={set}>
      {BOX} <Terms />
    </A.Checkbox>
  );
});

const branch = ({ id, children }) => (
  <A.TreeItem key={id} id={id} textValue={id}>
    <A.TreeItemContent>
      <A.Button slot="chevron">
        <ChevronRight />
      </A.Button>
      {id}
    </A.TreeItemContent>
    {children?.map(branch)}
  </A.TreeItem>
);
const Folders = (props) => (
  <A.Tree aria-label="Files" selectionMode="single" defaultExpandedKeys={['Pictures']} {...props}>
    {FOLDERS.map(branch)}
  </A.Tree>
);

export const tree = page(() => <Folders onExpandedChange={useReported(['Pictures'], sorted)[1]} />);
export const treeSelection = page(() => <Folders onSelectionChange={useReported([], (keys) => [...keys][0])[1]} />);

export const accordion = page(() => {
  const [open, set] = useReported(['Shipping'], sorted);
  return (
    <A.DisclosureGroup allowsMultipleExpanded expandedKeys={open} onExpandedChange={set}>
      {SECTIONS.map((name) => (
        <A.Disclosure key={name} id={name}>
          <A.Heading>
            <A.Button slot="trigger">
              <ChevronRight /> {name}
            </A.Button>
          </A.Heading>
          <A.DisclosurePanel>Ask us about it.</A.DisclosurePanel>
        </A.Disclosure>
      ))}
    </A.DisclosureGroup>
  );
});

export const tabs = page(() => {
  const [tab, set] = useReported(TABS[0]);
  return (
    <A.Tabs selectedKey={tab} onSelectionChange={set}>
      <A.TabList>
        {TABS.map((name) => (
          <A.Tab key={name} id={name}>
            {name}
          </A.Tab>
        ))}
      </A.TabList>
    </A.Tabs>
  );
});

const Commands = ({ names, run, children }) => (
  <A.Popover>
    <A.Menu>
      {names.map((name) => (
        <A.MenuItem key={name} onAction={() => run(name)}>
          {name}
        </A.MenuItem>
      ))}
      {children}
    </A.Menu>
  </A.Popover>
);

export const rowMenus = page(() => {
  const [, set] = useReported(null);
  const menu = (id) => (
    <A.MenuTrigger>
      <A.Button>
        <Ellipsis />
      </A.Button>
      <Commands names={ROW_COMMANDS} run={(name) => set(`${name} ${id}`)} />
    </A.MenuTrigger>
  );
  return <PlainTable last={menu} />;
});

export const submenu = page(() => {
  const [, set] = useReported(null);
  return (
    <A.MenuTrigger>
      <A.Button>File</A.Button>
      <Commands names={['Print']} run={set}>
        <A.SubmenuTrigger>
          <A.MenuItem>Export</A.MenuItem>
          <Commands names={FORMATS} run={set} />
        </A.SubmenuTrigger>
      </Commands>
    </A.MenuTrigger>
  );
});

export const rowBoxes = page(() => {
  const [selected, set] = useReported(['A-102'], (keys) =>
    sorted(keys === 'all' ? ordersOn(1).map(({ id }) => id) : keys),
  );
  const box = <A.Checkbox slot="selection">{BOX}</A.Checkbox>;
  return (
    <A.Table selectionMode="multiple" selectedKeys={selected} onSelectionChange={set}>
      <A.TableHeader>
        <A.Column>{box}</A.Column>
        <A.Column isRowHeader>Order</A.Column>
        <A.Column>Customer</A.Column>
      </A.TableHeader>
      <A.TableBody>
        {ordersOn(1).map(({ id, customer }) => (
          <A.Row key={id} id={id}>
            <A.Cell>{box}</A.Cell>
            <A.Cell>{id}</A.Cell>
            <A.Cell>{customer}</A.Cell>
          </A.Row>
        ))}
      </A.TableBody>
    </A.Table>
  );
});

export const dialog = page(() => {
  const { isOpen, change, save } = useDialog();
  return (
    <A.DialogTrigger isOpen={isOpen} onOpenChange={change}>
      <A.Button>Edit profile</A.Button>
      <A.Modal isKeyboardDismissDisabled>
        <A.Dialog>
          <A.Button slot="close" style={{ float: 'right' }}>
            <X />
          </A.Button>
          <A.Heading slot="title">Profile</A.Heading>
          <A.Button onPress={save}>Save</A.Button>
        </A.Dialog>
      </A.Modal>
    </A.DialogTrigger>
  );
});

export const uploadButton = page(() => {
  const [names, set] = useReported([]);
  return (
    <>
      <A.FileTrigger onSelect={(files) => set(namesOf(files))}>
        <A.Button>Choose file</A.Button>
      </A.FileTrigger>
      <p>{names}</p>
    </>
  );
});

export const dropZone = page(() => {
  const [names, set] = useReported([]);
  return (
    <>
      <A.Label>Attachments</A.Label>
      <A.DropZone onDrop={({ items }) => set(namesOf(items))}>
        <A.Text slot="label">Drop files here</A.Text>
      </A.DropZone>
      <p>{names}</p>
    </>
  );
});
