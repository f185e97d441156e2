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
import { reported, switchState } from 'bench/vue.js';
import { ref } from 'vue';
import { page } from './page.js';

const columns = [
  { name: 'id', field: 'id', label: 'Order', align: 'left' },
  { name: 'customer', field: 'customer', label: 'Customer', align: 'left' },
];

export const switches = page(
  `<div v-for="(_, name) in on"><q-toggle v-model="on[name]" :label="name" :disable="name === 'Beta features'" /></div>`,
  switchState,
);

export const settings = page(
  `<q-list bordered><q-item v-for="(_, name) in on">
    <q-item-section><q-item-label>{{ name }}</q-item-label></q-item-section>
    <q-item-section side><q-toggle v-model="on[name]" :disable="name === 'Beta features'" /></q-item-section>
  </q-item></q-list>`,
  switchState,
);

export const checkbox = page(
  '<q-checkbox v-model="on">I accept the <a href="/terms" @click.stop>terms</a></q-checkbox>',
  () => ({ on: reported(false) }),
);

export const tree = page('<q-tree :nodes="FOLDERS" node-key="id" v-model:expanded="open" />', () => ({
  FOLDERS,
  open: reported(['Pictures'], sorted),
}));

export const treeSelection = page(
  '<q-tree :nodes="FOLDERS" node-key="id" selected-color="primary" v-model:expanded="open" v-model:selected="selected" />',
  () => ({ FOLDERS, open: ref(['Pictures']), selected: reported(null) }),
);

export const accordion = page(
  `<q-list bordered><q-expansion-item v-for="name in SECTIONS" v-model="open[name]" expand-separator :label="name">
    <q-card><q-card-section>Ask us about it.</q-card-section></q-card>
  </q-expansion-item></q-list>`,
  () => ({ SECTIONS, open: reported({ Shipping: true }, (open) => sorted(SECTIONS.filter((name) => open[name]))) }),
);

export const tabs = page(
  `<q-tabs v-model="tab"><q-tab v-for="name in TABS" :name="name" :label="name" /></q-tabs>
  <q-tab-panels v-model="tab" animated><q-tab-panel v-for="name in TABS" :name="name">Nothing yet.</q-tab-panel></q-tab-panels>`,
  () => ({ TABS, tab: reported(TABS[0]) }),
);

export const rowMenus = page(
  `<q-table :rows="rows" :columns="columns" row-key="id" hide-pagination>
    <template #body-cell-menu="props"><q-td :props="props">
      <q-btn flat round dense icon="more_vert"><q-menu><q-list>
        <q-item v-for="name in ROW_COMMANDS" clickable v-close-popup @click="last = name + ' ' + props.row.id">
          <q-item-section>{{ name }}</q-item-section>
        </q-item>
      </q-list></q-menu></q-btn>
    </q-td></template>
  </q-table>`,
  () => ({ ROW_COMMANDS, rows: ordersOn(1), columns: [...columns, { name: 'menu', label: '' }], last: reported(null) }),
);

export const submenu = page(
  `<q-btn color="primary" label="File"><q-menu><q-list dense style="min-width: 100px">
    <q-item clickable v-close-popup @click="last = 'Print'"><q-item-section>Print</q-item-section></q-item>
    <q-item clickable>
      <q-item-section>Export</q-item-section>
      <q-item-section side><q-icon name="keyboard_arrow_right" /></q-item-section>
      <q-menu hover anchor="top end" self="top start"><q-list dense>
        <q-item v-for="name in FORMATS" clickable v-close-popup @click="last = name"><q-item-section>{{ name }}</q-item-section></q-item>
      </q-list></q-menu>
    </q-item>
  </q-list></q-menu></q-btn>`,
  () => ({ FORMATS, last: reported(null) }),
);

export const rowBoxes = page(
  '<q-table :rows="rows" :columns="columns" row-key="id" selection="multiple" v-model:selected="selected" />',
  () => ({ columns, rows: ordersOn(1), selected: reported([ORDERS[1]], (rows) => sorted(rows.map(({ id }) => id))) }),
);

export const pager = page(
  '<q-table title="Orders" :rows="ORDERS" :columns="columns" row-key="id" v-model:pagination="pagination" />',
  () => ({ ORDERS, columns, pagination: reported({ page: 1, rowsPerPage: PAGE_SIZE }, (at) => at.page) }),
);

export const dialog = page(
  `<q-btn color="primary" label="Edit profile" @click="state = 'open'" />
  <q-dialog :model-value="state === 'open'" @update:model-value="state = 'closed'"><q-card style="width: 400px">
    <q-card-section class="row items-center q-pb-none">
      <div class="text-h6">Profile</div><q-space /><q-btn icon="close" flat round dense v-close-popup />
    </q-card-section>
    <q-card-actions align="right"><q-btn flat color="primary" label="Save" @click="state = 'saved'" /></q-card-actions>
  </q-card></q-dialog>`,
  () => ({ state: reported(null) }),
);

export const uploadButton = page('<q-file filled v-model="file" label="Choose file" />', () => ({
  file: reported(null, (file) => namesOf(file ? [file] : [])),
}));

export const dropZone = page(
  '<div>Attachments</div><q-uploader label="Drop files here" @added="files = $event" />',
  () => ({ files: reported([], namesOf) }),
);
