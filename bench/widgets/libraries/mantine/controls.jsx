import { page } from './page.js';
import '@mantine/dropzone/styles.css';
import {
  Accordion,
  ActionIcon,
  Button,
  Checkbox,
  FileButton,
  Group,
  Menu,
  Modal,
  Pagination,
  Switch,
  Table,
  Tabs,
  Text,
  Title,
  Tree,
  useTree,
} from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconChevronDown, IconDots } from '@tabler/icons-react';
import {
  FOLDERS,
  FORMATS,
  namesOf,
  ordersOn,
  PAGES,
  ROW_COMMANDS,
  SECTIONS,
  sorted,
  TABS,
} from 'bench/control-data.js';
import { SettingLine, Terms, useDialog, useRowSelection, useSwitches } from 'bench/controls.jsx';
import { useReported } from 'bench/react.jsx';
import { report } from 'bench/start.js';
import { useEffect } from 'react';

const Orders = ({ at = 1, head, first, last }) => (
  <Table>
    <Table.Thead>
      <Table.Tr>
        {head && <Table.Th>{head}</Table.Th>}
        <Table.Th>Order</Table.Th>
        <Table.Th>Customer</Table.Th>
        {last && <Table.Th />}
      </Table.Tr>
    </Table.Thead>
    <Table.Tbody>
      {ordersOn(at).map(({ id, customer }) => (
        <Table.Tr key={id}>
          {first && <Table.Td>{first(id)}</Table.Td>}
          <Table.Td>{id}</Table.Td>
          <Table.Td>{customer}</Table.Td>
          {last && <Table.Td>{last(id)}</Table.Td>}
        </Table.Tr>
      ))}
    </Table.Tbody>
  </Table>
);

const commands = (names, run) =>
  names.map((name) => (
    <Menu.Item key={name} onClick={() => run(name)}>
      {name}
    </Menu.Item>
  ));

export const switches = page(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <Switch key={name} mb="sm" label={name} {...state} onChange={flip} />
  )),
);

export const settings = page(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <SettingLine key={name} name={name}>
      <Switch {...state} size="lg" onLabel="ON" offLabel="OFF" onChange={flip} />
    </SettingLine>
  )),
);

export const checkbox = page(() => {
  const [on, set] = useReported(false);
  return <Checkbox label={<Terms />} checked={on} onChange={() => set(!on)} />;
});

const nodesOf = (folders) =>
  folders?.map(({ id, label, children }) => ({ value: id, label, children: nodesOf(children) }));
const NODES = nodesOf(FOLDERS);
const BRANCHES = ['Documents', 'Pictures', 'Work'];

const renderNode = ({ node, expanded, hasChildren, elementProps }) => (
  <Group gap={5} {...elementProps}>
    {hasChildren && <IconChevronDown size={18} style={{ transform: expanded ? 'rotate(180deg)' : 'rotate(0deg)' }} />}
    <span>{node.label}</span>
  </Group>
);

const treePage = (stateOf, props) =>
  page(() => {
    const folders = useTree({ initialExpandedState: { Pictures: true } });
    useEffect(() => report(stateOf(folders)));
    return <Tree data={NODES} tree={folders} levelOffset={23} renderNode={renderNode} {...props} />;
  });

export const tree = treePage(({ expandedState }) => BRANCHES.filter((name) => expandedState[name]));
export const treeSelection = treePage(({ selectedState }) => selectedState[0], { selectOnClick: true });

export const accordion = page(() => {
  const [open, set] = useReported(['Shipping'], sorted);
  return (
    <Accordion multiple value={open} onChange={set}>
      {SECTIONS.map((name) => (
        <Accordion.Item key={name} value={name}>
          <Accordion.Control>{name}</Accordion.Control>
          <Accordion.Panel>Ask us about it.</Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
});

export const tabs = page(() => {
  const [tab, set] = useReported(TABS[0]);
  return (
    <Tabs value={tab} onChange={set}>
      <Tabs.List>
        {TABS.map((name) => (
          <Tabs.Tab key={name} value={name}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {TABS.map((name) => (
        <Tabs.Panel key={name} value={name}>
          Nothing yet.
        </Tabs.Panel>
      ))}
    </Tabs>
  );
});

export const rowMenus = page(() => {
  const [, set] = useReported(null);
  const menu = (id) => (
    <Menu>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray">
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>{commands(ROW_COMMANDS, (name) => set(`${name} ${id}`))}</Menu.Dropdown>
    </Menu>
  );
  return <Orders last={menu} />;
});

export const submenu = page(() => {
  const [, set] = useReported(null);
  return (
    <Menu width={200} position="bottom-start">
      <Menu.Target>
        <Button>File</Button>
      </Menu.Target>
      <Menu.Dropdown>
        {commands(['Print'], set)}
        <Menu.Sub>
          <Menu.Sub.Target>
            <Menu.Sub.Item>Export</Menu.Sub.Item>
          </Menu.Sub.Target>
          <Menu.Sub.Dropdown>{commands(FORMATS, set)}</Menu.Sub.Dropdown>
        </Menu.Sub>
      </Menu.Dropdown>
    </Menu>
  );
});

export const rowBoxes = page(() => {
  const { selected, isAll, isSome, flip, flipAll } = useRowSelection();
  return (
    <Orders
      head={<Checkbox checked={isAll} indeterminate={isSome} onChange={flipAll} />}
      first={(id) => <Checkbox checked={selected.includes(id)} onChange={() => flip(id)} />}
    />
  );
});

export const pager = page(() => {
  const [at, set] = useReported(1);
  return (
    <>
      <Title order={2}>Orders</Title>
      <Orders at={at} />
      <Pagination mt="sm" total={PAGES} value={at} onChange={set} />
    </>
  );
});

export const dialog = page(() => {
  const { isOpen, change, save } = useDialog();
  return (
    <>
      <Modal opened={isOpen} onClose={() => change(false)} title="Profile">
        <Button onClick={save}>Save</Button>
      </Modal>
      <Button variant="default" onClick={() => change(true)}>
        Edit profile
      </Button>
    </>
  );
});

const Picked = ({ files }) =>
  namesOf(files).map((name) => (
    <Text key={name} size="sm">
      Picked file: {name}
    </Text>
  ));

export const uploadButton = page(() => {
  const [files, set] = useReported([], namesOf);
  return (
    <>
      <FileButton onChange={(file) => set(file ? [file] : [])}>
        {(props) => <Button {...props}>Choose file</Button>}
      </FileButton>
      <Picked files={files} />
    </>
  );
});

export const dropZone = page(() => {
  const [files, set] = useReported([], namesOf);
  return (
    <>
      <Text size="sm">Attachments</Text>
      <Dropzone onDrop={set}>
        <Text ta="center">Drop files here</Text>
      </Dropzone>
      <Picked files={files} />
    </>
  );
});
