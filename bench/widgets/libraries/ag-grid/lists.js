import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';
import { PARCELS, rowsOf, SHUFFLED, WEEKS } from 'bench/list-data.js';
import { report } from 'bench/start.js';

ModuleRegistry.registerModules([AllCommunityModule]);

const NAME = { field: 'id', headerName: 'Name', pinned: 'left' };
const WIDE = { columnDefs: [NAME, ...WEEKS.map((field) => ({ field }))], rowData: rowsOf(PARCELS.slice(0, 300)) };

const gridPage =
  (options, first = null) =>
  (root) => {
    root.innerHTML = '<h2>Parcels</h2><div style="height: 400px"></div>';
    report(first);
    createGrid(root.lastChild, options);
  };

const track = ({ data }) =>
  Object.assign(document.createElement('button'), { textContent: 'Track', onclick: () => report(data.id) });
const list = (names) => gridPage({ columnDefs: [NAME, { cellRenderer: track }], rowData: names.map((id) => ({ id })) });

export const parcels = list(PARCELS);
export const shuffled = list(SHUFFLED);
export const grid = gridPage({
  ...WIDE,
  rowSelection: { mode: 'multiRow' },
  onRowSelected: ({ data }) => report(data.id),
  onSortChanged: ({ columns }) => report(columns[0].getColId()),
});
export const pagedGrid = gridPage(
  {
    ...WIDE,
    pagination: true,
    paginationPageSize: 20,
    onPaginationChanged: ({ api }) => report(api.paginationGetCurrentPage() + 1),
  },
  1,
);
