import { InboxOutlined, MoreOutlined, UploadOutlined } from '@ant-design/icons';
import { Button, Checkbox, Collapse, Dropdown, Form, Modal, Switch, Table, Tabs, Tree, Upload } from 'antd';
import {
  FOLDERS,
  FORMATS,
  namesOf,
  ORDERS,
  ordersOn,
  PAGE_SIZE,
  ROW_COMMANDS,
  SECTIONS,
  sorted,
  TABS,
} from 'bench/control-data.js';
import { SettingLine, Terms, useDialog, useRowSelection, useSwitches } from 'bench/controls.jsx';
import { page, useReported } from 'bench/react.jsx';

const itemsOf = (names, more) => names.map((name) => ({ key: name, label: name, ...more }));
const COLUMNS = [
  { title: 'Order', dataIndex: 'id' },
  { title: 'Customer', dataIndex: 'customer' },
];
const Orders = (props) => (
  <Table rowKey="id" columns={COLUMNS} dataSource={ordersOn(1)} pagination={false} {...props} />
);
const Folders = (props) => <Tree treeData={FOLDERS} fieldNames={{ title: 'label', key: 'id' }} {...props} />;

export const switches = page(() => (
  <Form>
    {useSwitches().map(({ name, flip, ...state }) => (
      <Form.Item key={name} label={name}>
        <Switch {...state} onChange={flip} />
      </Form.Item>
    ))}
  </Form>
));

export const settings = page(() =>
  useSwitches().map(({ name, flip, ...state }) => (
    <SettingLine key={name} name={name}>
      <Switch {...state} checkedChildren="On" unCheckedChildren="Off" onChange={flip} />
    </SettingLine>
  )),
);

export const checkbox = page(() => {
  const [on, set] = useReported(false);
  return (
    <Checkbox checked={on} onChange={() => set(!on)}>
      <Terms />
    </Checkbox>
  );
});

export const tree = page(() => {
  const [open, set] = useReported(['Pictures'], sorted);
  return <Folders expandedKeys={open} onExpand={set} />;
});

export const treeSelection = page(() => {
  const [, set] = useReported(null);
  return <Folders defaultExpandedKeys={['Pictures']} onSelect={([id]) => set(id)} />;
});

export const accordion = page(() => {
  const [open, set] = useReported(['Shipping'], sorted);
  return <Collapse activeKey={open} onChange={set} items={itemsOf(SECTIONS, { children: 'Ask us about it.' })} />;
});

export const tabs = page(() => {
  const [tab, set] = useReported(TABS[0]);
  return <Tabs activeKey={tab} onChange={set} items={itemsOf(TABS, { children: 'Nothing yet.' })} />;
});

export const rowMenus = page(() => {
  const [, set] = useReported(null);
  const render = (_, { id }) => (
    <Dropdown menu={{ items: itemsOf(ROW_COMMANDS), onClick: ({ key }) => set(`${key} ${id}`) }}>
      <Button type="text" icon={<MoreOutlined />} />
    </Dropdown>
  );
  return <Orders columns={[...COLUMNS, { key: 'menu', render }]} />;
});

export const submenu = page(() => {
  const [, set] = useReported(null);
  const items = [...itemsOf(['Print']), ...itemsOf(['Export'], { children: itemsOf(FORMATS) })];
  return (
    <Dropdown trigger={['click']} menu={{ items, onClick: ({ key }) => set(key) }}>
      <Button>File</Button>
    </Dropdown>
  );
});

export const rowBoxes = page(() => {
  const { selected, set } = useRowSelection();
  return <Orders rowSelection={{ selectedRowKeys: selected, onChange: set }} />;
});

export const pager = page(() => {
  const [at, set] = useReported(1);
  return (
    <>
      <h2>Orders</h2>
      <Orders dataSource={ORDERS} pagination={{ current: at, pageSize: PAGE_SIZE, onChange: set }} />
    </>
  );
});

export const dialog = page(() => {
  const { isOpen, change, save } = useDialog();
  return (
    <>
      <Button onClick={() => change(true)}>Edit profile</Button>
      <Modal
        title="Profile"
        open={isOpen}
        onCancel={() => change(false)}
        footer={<Button onClick={save}>Save</Button>}
      />
    </>
  );
});

function useUpload() {
  const [, set] = useReported([]);
  return { beforeUpload: () => false, onChange: ({ fileList }) => set(namesOf(fileList)) };
}

export const uploadButton = page(() => (
  <Upload {...useUpload()}>
    <Button icon={<UploadOutlined />}>Choose file</Button>
  </Upload>
));

export const dropZone = page(() => (
  <Form layout="vertical">
    <Form.Item label="Attachments">
      <Upload.Dragger {...useUpload()}>
        <p className="ant-upload-drag-icon">
          <InboxOutlined />
        </p>
        <p className="ant-upload-text">Drop files here</p>
      </Upload.Dragger>
    </Form.Item>
  </Form>
));
