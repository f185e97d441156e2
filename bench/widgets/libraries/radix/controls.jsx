import '@radix-ui/themes/styles.css';
import {
  ChevronDownIcon,
  ChevronLeftIcon,
  ChevronRightIcon,
  Cross2Icon,
  DotsHorizontalIcon,
} from '@radix-ui/react-icons';
import {
  Button,
  Checkbox,
  Dialog,
  DropdownMenu,
  Flex,
  Heading,
  IconButton,
  Switch,
  Tabs,
  Text,
  Theme,
} from '@radix-ui/themes';
import { FORMATS, PAGES, ROW_COMMANDS, SECTIONS, sorted, TABS } from 'bench/control-data.js';
import { PlainTable, SettingLine, Terms, useDialog, useRowSelection, useSwitches } from 'bench/controls.jsx';
import { page, useReported } from 'bench/react.jsx';
import { Accordion } from 'radix-ui';

const themed = (Component) => page(Component, Theme);
const commands = (names, run) =>
  names.map((name) => (
    <DropdownMenu.Item key={name} onSelect={() => run(name)}>
      {name}
    </DropdownMenu.Item>
  ));

export const switches = themed(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <Text as="label" key={name}>
      <Flex gap="2">
        <Switch {...state} onCheckedChange={flip} /> {name}
      </Flex>
    </Text>
  )),
);

export const settings = themed(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <SettingLine key={name} name={name}>
      <Switch {...state} onCheckedChange={flip} />
    </SettingLine>
  )),
);

export const checkbox = themed(() => {
  const [on, set] = useReported(false);
  return (
    <form>
      <Text as="label">
        <Checkbox checked={on} onCheckedChange={set} /> <Terms />
      </Text>
    </form>
  );
});

export const accordion = themed(() => {
  const [open, set] = useReported(['Shipping'], sorted);
  return (
    <Accordion.Root type="multiple" value={open} onValueChange={set}>
      {SECTIONS.map((name) => (
        <Accordion.Item key={name} value={name}>
          <Accordion.Header>
            <Accordion.Trigger>
              {name} <ChevronDownIcon />
            </Accordion.Trigger>
          </Accordion.Header>
          <Accordion.Content>Ask us about it.</Accordion.Content>
        </Accordion.Item>
      ))}
    </Accordion.Root>
  );
});

export const tabs = themed(() => {
  const [tab, set] = useReported(TABS[0]);
  return (
    <Tabs.Root value={tab} onValueChange={set}>
      <Tabs.List>
        {TABS.map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
    </Tabs.Root>
  );
});

export const rowMenus = themed(() => {
  const [, set] = useReported(null);
  const menu = (id) => (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger>
        <IconButton variant="soft">
          <DotsHorizontalIcon />
        </IconButton>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content>{commands(ROW_COMMANDS, (command) => set(`${command} ${id}`))}</DropdownMenu.Content>
    </DropdownMenu.Root>
  );
  return <PlainTable last={menu} />;
});

export const submenu = themed(() => {
  const [, set] = useReported(null);
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger>
        <Button>File</Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content>
        {commands(['Print'], set)}
        <DropdownMenu.Sub>
          <DropdownMenu.SubTrigger>Export</DropdownMenu.SubTrigger>
          <DropdownMenu.SubContent>{commands(FORMATS, set)}</DropdownMenu.SubContent>
        </DropdownMenu.Sub>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
});

export const rowBoxes = themed(() => {
  const { selected, isAll, isSome, flip, flipAll } = useRowSelection();
  return (
    <PlainTable
      head={<Checkbox checked={isSome ? 'indeterminate' : isAll} onCheckedChange={flipAll} />}
      first={(id) => <Checkbox checked={selected.includes(id)} onCheckedChange={() => flip(id)} />}
    />
  );
});

// Radix has no pager. This one is that of shadcn/ui's data table.
export const pager = themed(() => {
  const [at, set] = useReported(1);
  return (
    <>
      <Heading>Orders</Heading>
      <PlainTable page={at} />
      <Flex gap="2" align="center">
        <Text>
          Page {at} of {PAGES}
        </Text>
        <IconButton disabled={at === 1} onClick={() => set(at - 1)}>
          <ChevronLeftIcon />
        </IconButton>
        <IconButton disabled={at === PAGES} onClick={() => set(at + 1)}>
          <ChevronRightIcon />
        </IconButton>
      </Flex>
    </>
  );
});

export const dialog = themed(() => {
  const { isOpen, change, save } = useDialog();
  return (
    <Dialog.Root open={isOpen} onOpenChange={change}>
      <Dialog.Trigger>
        <Button>Edit profile</Button>
      </Dialog.Trigger>
      <Dialog.Content>
        <Flex justify="between">
          <Dialog.Title>Profile</Dialog.Title>
          <Dialog.Close>
            <IconButton variant="ghost">
              <Cross2Icon />
            </IconButton>
          </Dialog.Close>
        </Flex>
        <Button onClick={save}>Save</Button>
      </Dialog.Content>
    </Dialog.Root>
  );
});
