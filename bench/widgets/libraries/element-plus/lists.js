import { PARCELS, rowsOf, SHUFFLED, WEEKS } from 'bench/list-data.js';
import { reported } from 'bench/vue.js';
import { ElButton, ElCheckbox } from 'element-plus';
import { h, reactive, ref } from 'vue';
import { page } from './page.js';

const TABLE = ':columns="columns" :data="rows" :width="800" :height="400" fixed';
const column = (key, title, width) => ({ key, dataKey: key, title, width });
const NAME = column('id', 'Name', 150);
const ROWS = rowsOf(PARCELS.slice(0, 300));

const list = (names) =>
  page(`<h2>Parcels</h2><el-table-v2 ${TABLE} />`, () => {
    const tracked = reported(null);
    const cellRenderer = ({ rowData }) => {
      const onClick = () => {
        tracked.value = rowData.id;
      };
      return h(ElButton, { onClick }, () => 'Track');
    };
    return { rows: names.map((id) => ({ id })), columns: [NAME, { key: 'track', width: 150, cellRenderer }] };
  });

export const parcels = list(PARCELS);
export const shuffled = list(SHUFFLED);

export const grid = page(
  `<el-table-v2 ${TABLE} :sort-by="sort" @column-sort="sort = $event; last = $event.key" />`,
  () => {
    const [last, checked] = [reported(null), reactive({})];
    const cellRenderer = ({ rowData: { id } }) => {
      const onChange = (on) => {
        checked[id] = on;
        last.value = on ? id : null;
      };
      return h(ElCheckbox, { modelValue: checked[id], onChange });
    };
    const weeks = WEEKS.map((week) => ({ ...column(week, week, 110), sortable: true }));
    return {
      last,
      sort: ref({}),
      rows: ROWS,
      columns: [{ key: 'selection', width: 50, cellRenderer }, NAME, ...weeks],
    };
  },
);

export const pagedGrid = page(
  `<el-table :data="ROWS.slice((at - 1) * 20, at * 20)" height="400">
    <el-table-column prop="id" label="Name" width="150" />
    <el-table-column v-for="week in WEEKS" :prop="week" :label="week" width="110" />
  </el-table>
  <el-pagination v-model:current-page="at" layout="total, prev, pager, next, jumper" :page-size="20" :total="ROWS.length" />`,
  () => ({ ROWS, WEEKS, at: reported(1) }),
);
