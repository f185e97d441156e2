import { Button, DatePicker, Form, InputNumber, Radio, Rate, Segmented, Select, Slider, TimePicker } from 'antd';
import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  isoDate,
  isoTime,
  PERIODS,
  ROOMS,
  SHIPPING,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { page, useReported } from 'bench/react.jsx';
import dayjs from 'dayjs';
import { useState } from 'react';

const optionsOf = (names) => names.map((value) => ({ value, label: value, disabled: value === DISABLED_COUNTRY }));
const plainDay = (day) => isoDate(day?.toDate());

const formPage = (label, first, control, plain) =>
  page(() => {
    const [, set] = useReported(first, plain);
    return (
      <Form layout="vertical" initialValues={{ value: first }} onValuesChange={({ value }) => set(value)}>
        <Form.Item label={label} name="value">
          {control}
        </Form.Item>
      </Form>
    );
  });

function RemoteSelect(props) {
  const [names, setNames] = useState([]);
  const onSearch = (text) => searchCities(text).then(setNames);
  return <Select showSearch={{ filterOption: false, onSearch }} options={optionsOf(names)} {...props} />;
}

export const select = formPage('Country', null, <Select options={optionsOf(COUNTRIES)} />);
export const autocomplete = formPage('City', null, <Select showSearch options={optionsOf(CITIES)} />);
export const remoteAutocomplete = formPage('City', null, <RemoteSelect />);
export const longList = formPage('Room', 'Room 250', <Select options={optionsOf(ROOMS)} />);

export const multiSelect = page(() => {
  const [, save] = useReported([], sorted);
  return (
    <Form layout="vertical" initialValues={{ colours: ['Green'] }} onFinish={({ colours }) => save(colours)}>
      <Form.Item label="Colours" name="colours">
        <Select mode="multiple" options={optionsOf(COLOURS)} />
      </Form.Item>
      <Button htmlType="submit">Save</Button>
    </Form>
  );
});

const datePage = (props) => formPage('Start date', dayjs('2031-03-10'), <DatePicker {...props} />, plainDay);

export const date = datePage();
export const dayFirstDate = datePage({ format: 'DD/MM/YYYY' });
export const limitedDate = datePage({ maxDate: dayjs('2031-03-20') });
export const calendar = datePage({ inputReadOnly: true, disabledDate: (day) => day.isSame('2031-03-20', 'day') });
export const dateRange = formPage(
  'Stay',
  [dayjs('2031-03-10'), dayjs('2031-03-12')],
  <DatePicker.RangePicker />,
  (days) => days?.map(plainDay),
);
export const time = formPage('Start time', dayjs('2031-03-10T09:00'), <TimePicker />, (day) => isoTime(day?.toDate()));
export const number = formPage('Quantity', 1, <InputNumber min={1} max={50} />);
export const slider = formPage('Volume', 30, <Slider />);
export const rating = formPage('Quality', 2, <Rate />);
export const tags = formPage('Tags', ['draft', 'old'], <Select mode="tags" />);
export const radios = formPage('Shipping', 'Standard', <Radio.Group options={SHIPPING} />);
export const segmented = formPage('Period', 'Day', <Segmented options={PERIODS} />);
