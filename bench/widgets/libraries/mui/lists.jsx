import { DataGrid } from '@mui/x-data-grid';
import { PARCELS, rowsOf, WEEKS } from 'bench/list-data.js';
import { page, useReported } from 'bench/react.jsx';

const COLUMNS = [{ field: 'id', headerName: 'Name' }, ...WEEKS.map((field) => ({ field }))];
const ROWS = rowsOf(PARCELS.slice(0, 300));

const Parcels = ({ start, pageSize, ...props }) => (
  <div style={{ height: 400 }}>
    <DataGrid
      columns={COLUMNS}
      rows={ROWS}
      initialState={{ pagination: { paginationModel: { page: start, pageSize } } }}
      {...props}
    />
  </div>
);

// The free edition shows at most 100 rows at a time.
export const grid = page(() => {
  const [, set] = useReported(null);
  return (
    <Parcels
      start={2}
      pageSize={100}
      checkboxSelection
      onRowSelectionModelChange={({ ids }) => set([...ids][0])}
      onSortModelChange={([{ field }]) => set(field)}
    />
  );
});

export const pagedGrid = page(() => {
  const [, set] = useReported(1);
  return (
    <Parcels start={0} pageSize={20} pageSizeOptions={[20]} onPaginationModelChange={(model) => set(model.page + 1)} />
  );
});
