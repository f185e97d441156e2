// Radix has no combobox or calendar. These are put together from cmdk and DayPicker, as shadcn/ui does it.
import '@radix-ui/themes/styles.css';
import 'react-day-picker/style.css';
import { Button, Flex, Popover, RadioGroup, SegmentedControl, Select, Slider, Text, Theme } from '@radix-ui/themes';
import { CITIES, COUNTRIES, DISABLED_COUNTRY, isoDate, PERIODS, ROOMS, SHIPPING } from 'bench/field-data.js';
import { page, useReported } from 'bench/react.jsx';
import { Command } from 'cmdk';
import { useState } from 'react';
import { DayPicker } from 'react-day-picker';

const fieldPage = (label, first, Control, plain) =>
  page(() => {
    const [value, set] = useReported(first, plain);
    return (
      <Flex direction="column" gap="2" width="300px">
        <Text as="label" htmlFor="field">
          {label}
        </Text>
        <Control value={value} set={set} />
      </Flex>
    );
  }, Theme);

const dropdown =
  (options) =>
  ({ value, set }) => (
    <Select.Root value={value} onValueChange={set}>
      <Select.Trigger id="field" placeholder="Choose…" />
      <Select.Content>
        {options.map((name) => (
          <Select.Item key={name} value={name} disabled={name === DISABLED_COUNTRY}>
            {name}
          </Select.Item>
        ))}
      </Select.Content>
    </Select.Root>
  );

function Picker({ text, role, children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger>
        <Button id="field" variant="outline" role={role}>
          {text}
        </Button>
      </Popover.Trigger>
      <Popover.Content>{children(() => setOpen(false))}</Popover.Content>
    </Popover.Root>
  );
}

export const select = fieldPage('Country', '', dropdown(COUNTRIES));
export const longList = fieldPage('Room', 'Room 250', dropdown(ROOMS));

export const autocomplete = fieldPage('City', null, ({ value, set }) => (
  <Picker role="combobox" text={value ?? 'Choose…'}>
    {(close) => (
      <Command>
        <Command.Input placeholder="Search…" />
        <Command.List>
          <Command.Empty>Nothing found.</Command.Empty>
          {CITIES.map((name) => (
            <Command.Item key={name} onSelect={() => close(set(name))}>
              {name}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    )}
  </Picker>
));

const DateButton = ({ value, set }) => (
  <Picker text={value.toLocaleDateString('en-US', { dateStyle: 'long' })}>
    {(close) => (
      <DayPicker
        mode="single"
        required
        selected={value}
        defaultMonth={value}
        disabled={new Date(2031, 2, 20)}
        onSelect={(day) => close(set(day))}
      />
    )}
  </Picker>
);

const RangeButton = ({ value, set }) => (
  <Picker
    text={[value.from, value.to].map((day) => day?.toLocaleDateString('en-US', { dateStyle: 'medium' })).join(' - ')}
  >
    {() => <DayPicker mode="range" required resetOnSelect selected={value} defaultMonth={value.from} onSelect={set} />}
  </Picker>
);

export const calendar = fieldPage('Start date', new Date(2031, 2, 10), DateButton, isoDate);
export const dateRange = fieldPage(
  'Stay',
  { from: new Date(2031, 2, 10), to: new Date(2031, 2, 12) },
  RangeButton,
  ({ from, to }) => [from, to].map(isoDate),
);

export const slider = fieldPage('Volume', 30, ({ value, set }) => (
  <Slider value={[value]} onValueChange={([volume]) => set(volume)} />
));

export const radios = fieldPage('Shipping', 'Standard', ({ value, set }) => (
  <RadioGroup.Root value={value} onValueChange={set}>
    {SHIPPING.map((name) => (
      <RadioGroup.Item key={name} value={name}>
        {name}
      </RadioGroup.Item>
    ))}
  </RadioGroup.Root>
));

export const segmented = fieldPage('Period', 'Day', ({ value, set }) => (
  <SegmentedControl.Root value={value} onValueChange={set}>
    {PERIODS.map((name) => (
      <SegmentedControl.Item key={name} value={name}>
        {name}
      </SegmentedControl.Item>
    ))}
  </SegmentedControl.Root>
));
