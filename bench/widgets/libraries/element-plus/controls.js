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
  toggled,
} from 'bench/control-data.js';
import { reported, switchState } from 'bench/vue.js';
import { onMounted, ref } from 'vue';
import { page } from './page.js';

const COLUMNS = '<el-table-column prop="id" label="Order" /><el-table-column prop="customer" label="Customer" />';
const SWITCH = `<el-switch v-model="on[name]" :disabled="name === 'Beta features'" />`;
const folders = (events) => `<el-tree :data="FOLDERS" node-key="id" :default-expanded-keys="FIRST_OPEN" ${events} />`;
const FIRST_OPEN = ['Pictures'];

export const switches = page(
  `<el-form label-width="auto"><el-form-item v-for="(_, name) in on" :label="name">${SWITCH}</el-form-item></el-form>`,
  switchState,
);

export const settings = page(
  `<el-row v-for="(_, name) in on" justify="space-between" align="middle"><span>{{ name }}</span>${SWITCH}</el-row>`,
  switchState,
);

export const checkbox = page('<el-checkbox v-model="on">I accept the <a href="/terms">terms</a></el-checkbox>', () => ({
  on: reported(false),
}));

export const tree = page(folders('@node-expand="flip" @node-collapse="flip"'), () => {
  const open = reported(FIRST_OPEN, sorted);
  const flip = ({ id, children }) => {
    if (children) open.value = toggled(open.value, id);
  };
  return { FOLDERS, FIRST_OPEN, flip };
});

export const treeSelection = page(folders('highlight-current @current-change="selected = $event.id"'), () => ({
  FOLDERS,
  FIRST_OPEN,
  selected: reported(null),
}));

export const accordion = page(
  `<el-collapse v-model="open">
    <el-collapse-item v-for="name in SECTIONS" :title="name" :name="name">Ask us about it.</el-collapse-item>
  </el-collapse>`,
  () => ({ SECTIONS, open: reported(['Shipping'], sorted) }),
);

export const tabs = page(
  '<el-tabs v-model="tab"><el-tab-pane v-for="name in TABS" :label="name" :name="name">Nothing yet.</el-tab-pane></el-tabs>',
  () => ({ TABS, tab: reported(TABS[0]) }),
);

export const rowMenus = page(
  `<el-table :data="rows">${COLUMNS}<el-table-column><template #default="{ row }">
    <el-dropdown @command="last = $event + ' ' + row.id">
      <el-button text icon="MoreFilled" />
      <template #dropdown><el-dropdown-menu>
        <el-dropdown-item v-for="name in ROW_COMMANDS" :command="name">{{ name }}</el-dropdown-item>
      </el-dropdown-menu></template>
    </el-dropdown>
  </template></el-table-column></el-table>`,
  () => ({ ROW_COMMANDS, rows: ordersOn(1), last: reported(null) }),
);

export const submenu = page(
  `<el-menu mode="horizontal" @select="last = $event"><el-sub-menu index="File">
    <template #title>File</template>
    <el-menu-item index="Print">Print</el-menu-item>
    <el-sub-menu index="Export">
      <template #title>Export</template>
      <el-menu-item v-for="name in FORMATS" :index="name">{{ name }}</el-menu-item>
    </el-sub-menu>
  </el-sub-menu></el-menu>`,
  () => ({ FORMATS, last: reported(null) }),
);

export const rowBoxes = page(
  `<el-table ref="table" :data="rows" row-key="id" @selection-change="selected = $event">
    <el-table-column type="selection" width="55" />${COLUMNS}
  </el-table>`,
  () => {
    const [table, rows] = [ref(), ordersOn(1)];
    onMounted(() => table.value.toggleRowSelection(rows[1], true));
    return { table, rows, selected: reported([rows[1]], (orders) => sorted(orders.map(({ id }) => id))) };
  },
);

export const pager = page(
  `<h2>Orders</h2><el-table :data="ordersOn(at)">${COLUMNS}</el-table>
  <el-pagination v-model:current-page="at" layout="prev, pager, next" :page-size="${PAGE_SIZE}" :total="${ORDERS.length}" />`,
  () => ({ ordersOn, at: reported(1) }),
);

export const dialog = page(
  `<el-button @click="isOpen = true; state = 'open'">Edit profile</el-button>
  <el-dialog v-model="isOpen" title="Profile" width="500" @close="state === 'open' && (state = 'closed')">
    <template #footer><el-button type="primary" @click="state = 'saved'; isOpen = false">Save</el-button></template>
  </el-dialog>`,
  () => ({ isOpen: ref(false), state: reported(null) }),
);

const UPLOAD = 'v-model:file-list="files" :auto-upload="false"';
const uploadState = () => ({ files: reported([], namesOf) });

export const uploadButton = page(
  `<el-upload ${UPLOAD}><el-button type="primary">Choose file</el-button></el-upload>`,
  uploadState,
);

export const dropZone = page(
  `<el-form label-position="top"><el-form-item label="Attachments"><el-upload ${UPLOAD} drag>
    <el-icon class="el-icon--upload"><upload-filled /></el-icon>
    <div class="el-upload__text">Drop files here</div>
  </el-upload></el-form-item></el-form>`,
  uploadState,
);
