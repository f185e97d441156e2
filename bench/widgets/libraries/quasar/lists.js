import { PARCELS, rowsOf, SHUFFLED, WEEKS } from 'bench/list-data.js';
import { reported } from 'bench/vue.js';
import { ref } from 'vue';
import { page } from './page.js';

const list = (names) =>
  page(
    `<h2 class="text-h6">Parcels</h2>
    <q-virtual-scroll style="max-height: 400px" :items="names" separator v-slot="{ item }">
      <q-item :key="item" dense>
        <q-item-section><q-item-label>{{ item }}</q-item-label></q-item-section>
        <q-item-section side><q-btn flat label="Track" @click="tracked = item" /></q-item-section>
      </q-item>
    </q-virtual-scroll>`,
    () => ({ names, tracked: reported(null) }),
  );

export const parcels = list(PARCELS);
export const shuffled = list(SHUFFLED);

const rows = rowsOf(PARCELS.slice(0, 300));
const columns = [
  { name: 'id', field: 'id', label: 'Name' },
  ...WEEKS.map((name) => ({ name, field: name, label: name, sortable: true })),
];
const TABLE = 'style="height: 400px" :rows="rows" :columns="columns" row-key="id" v-model:pagination="pagination"';

export const grid = page(
  `<q-table ${TABLE} virtual-scroll :rows-per-page-options="[0]" selection="multiple" v-model:selected="selected"
    @update:selected="last = $event[0]?.id" @update:pagination="last = $event.sortBy" />`,
  () => ({ rows, columns, pagination: ref({ rowsPerPage: 0 }), selected: ref([]), last: reported(null) }),
);

export const pagedGrid = page(`<q-table ${TABLE} />`, () => ({
  rows,
  columns,
  pagination: reported({ page: 1, rowsPerPage: 20 }, (at) => at.page),
}));
