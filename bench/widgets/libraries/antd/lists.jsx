import { Button, Table } from 'antd';
import { PARCELS, SHUFFLED } from 'bench/list-data.js';
import { page, useReported } from 'bench/react.jsx';

function list(names) {
  const rows = names.map((id) => ({ id }));
  return page(() => {
    const [, set] = useReported(null);
    const columns = [
      { title: 'Name', dataIndex: 'id', width: 300 },
      { key: 'track', width: 300, render: (_, { id }) => <Button onClick={() => set(id)}>Track</Button> },
    ];
    return (
      <>
        <h2>Parcels</h2>
        <Table virtual rowKey="id" scroll={{ x: 600, y: 400 }} pagination={false} columns={columns} dataSource={rows} />
      </>
    );
  });
}

export const parcels = list(PARCELS);
export const shuffled = list(SHUFFLED);
