import './fields.css';
import { parseDate, parseTime } from '@internationalized/date';
import { CITIES, COLOURS, COUNTRIES, DISABLED_COUNTRY, PERIODS, ROOMS, SHIPPING, sorted } from 'bench/field-data.js';
import { page, useReported } from 'bench/react.jsx';
import { useState } from 'react';
import {
  Button,
  Calendar,
  CalendarCell,
  CalendarGrid,
  ComboBox,
  DateInput,
  DatePicker,
  DateRangePicker,
  DateSegment,
  Dialog,
  Group,
  Heading,
  I18nProvider,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  ListLayout,
  NumberField,
  Popover,
  Radio,
  RadioGroup,
  RangeCalendar,
  Select,
  SelectValue,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  TimeField,
  ToggleButton,
  ToggleButtonGroup,
  Virtualizer,
} from 'react-aria-components';

const fieldPage = (first, control, plain) =>
  page(() => {
    const [value, onChange] = useReported(first, plain);
    return control({ value, onChange });
  });

const Options = ({ names }) => (
  <ListBox items={names.map((id) => ({ id }))}>
    {({ id }) => <ListBoxItem isDisabled={id === DISABLED_COUNTRY}>{id}</ListBoxItem>}
  </ListBox>
);

const Dropdown = ({ label, children, ...props }) => (
  <Select {...props}>
    <Label>{label}</Label>
    <Button>
      <SelectValue />
    </Button>
    <Popover>{children}</Popover>
  </Select>
);

export const select = fieldPage(null, (props) => (
  <Dropdown label="Country" {...props}>
    <Options names={COUNTRIES} />
  </Dropdown>
));

export const longList = fieldPage('Room 250', (props) => (
  <Dropdown label="Room" {...props}>
    <Virtualizer layout={ListLayout} layoutOptions={{ rowHeight: 24 }}>
      <Options names={ROOMS} />
    </Virtualizer>
  </Dropdown>
));

export const multiSelect = page(() => {
  const [value, set] = useState(['Green']);
  const [, save] = useReported([], sorted);
  return (
    <>
      <Dropdown label="Colours" selectionMode="multiple" value={value} onChange={set}>
        <Options names={COLOURS} />
      </Dropdown>
      <Button onPress={() => save(value)}>Save</Button>
    </>
  );
});

export const autocomplete = fieldPage(null, (props) => (
  <ComboBox {...props}>
    <Label>City</Label>
    <Group>
      <Input />
      <Button>▼</Button>
    </Group>
    <Popover>
      <Options names={CITIES} />
    </Popover>
  </ComboBox>
));

const Segments = (props) => <DateInput {...props}>{(segment) => <DateSegment segment={segment} />}</DateInput>;

const Month = ({ as: Grid }) => (
  <Popover>
    <Dialog>
      <Grid>
        <header>
          <Button slot="previous">◀</Button>
          <Heading />
          <Button slot="next">▶</Button>
        </header>
        <CalendarGrid>{(day) => <CalendarCell date={day} />}</CalendarGrid>
      </Grid>
    </Dialog>
  </Popover>
);

const datePage = (locale) =>
  fieldPage(
    parseDate('2031-03-10'),
    (props) => (
      <I18nProvider locale={locale}>
        <DatePicker {...props}>
          <Label>Start date</Label>
          <Group>
            <Segments />
            <Button>▼</Button>
          </Group>
          <Month as={Calendar} />
        </DatePicker>
      </I18nProvider>
    ),
    (day) => day?.toString(),
  );

export const date = datePage('en-US');
export const dayFirstDate = datePage('de-DE');

export const dateRange = fieldPage(
  { start: parseDate('2031-03-10'), end: parseDate('2031-03-12') },
  (props) => (
    <DateRangePicker {...props}>
      <Label>Stay</Label>
      <Group>
        <Segments slot="start" />
        <span aria-hidden="true">–</span>
        <Segments slot="end" />
        <Button>▼</Button>
      </Group>
      <Month as={RangeCalendar} />
    </DateRangePicker>
  ),
  (range) => range && [range.start, range.end].map(String),
);

export const time = fieldPage(
  parseTime('09:00'),
  (props) => (
    <TimeField {...props}>
      <Label>Start time</Label>
      <Segments />
    </TimeField>
  ),
  (clock) => clock?.toString().slice(0, 5),
);

export const number = fieldPage(1, (props) => (
  <NumberField minValue={1} maxValue={50} {...props}>
    <Label>Quantity</Label>
    <Group>
      <Button slot="decrement">-</Button>
      <Input />
      <Button slot="increment">+</Button>
    </Group>
  </NumberField>
));

export const slider = fieldPage(30, (props) => (
  <Slider {...props}>
    <Label>Volume</Label>
    <SliderOutput />
    <SliderTrack>
      <SliderThumb />
    </SliderTrack>
  </Slider>
));

export const radios = fieldPage('Standard', (props) => (
  <RadioGroup {...props}>
    <Label>Shipping</Label>
    {SHIPPING.map((name) => (
      <Radio key={name} value={name}>
        {name}
      </Radio>
    ))}
  </RadioGroup>
));

export const segmented = fieldPage(
  ['Day'],
  ({ value, onChange }) => (
    <>
      <Label>Period</Label>
      <ToggleButtonGroup selectedKeys={value} onSelectionChange={onChange}>
        {PERIODS.map((name) => (
          <ToggleButton key={name} id={name}>
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </>
  ),
  (keys) => [...keys][0],
);
