import '@angular/compiler';
import '@angular/material/prebuilt-themes/azure-blue.css';
import 'material-icons/iconfont/filled.css';
import { inject, signal } from '@angular/core';
import { MatButtonModule } from '@angular/material/button';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { MatDialog, MatDialogModule } from '@angular/material/dialog';
import { MatExpansionModule } from '@angular/material/expansion';
import { MatIconModule } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { MatPaginatorModule } from '@angular/material/paginator';
import { MatSlideToggleModule } from '@angular/material/slide-toggle';
import { MatTableModule } from '@angular/material/table';
import { MatTabsModule } from '@angular/material/tabs';
import { MatTreeModule } from '@angular/material/tree';
import { page } from 'bench/angular.js';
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
import { report } from 'bench/start.js';

const imports = [
  MatButtonModule,
  MatCheckboxModule,
  MatDialogModule,
  MatExpansionModule,
  MatIconModule,
  MatMenuModule,
  MatPaginatorModule,
  MatSlideToggleModule,
  MatTableModule,
  MatTabsModule,
  MatTreeModule,
];
const each = (names, draw) => names.map(draw).join('');

/** The template reads `state()`, and changes it with `set` or, if it is a list, with `flip` and `put`. */
const material = (first, template, more = () => ({})) =>
  page({
    imports,
    template,
    members() {
      const state = signal(first);
      const set = (value) => {
        state.set(value);
        report(Array.isArray(value) ? sorted(value) : value);
      };
      const flip = (name) => set(toggled(state(), name));
      set(first);
      return {
        state,
        set,
        flip,
        put: (name, isIn) => state().includes(name) === isIn || flip(name),
        ordersOn,
        ...more(),
      };
    },
  });

const SWITCHES = ['Dark mode', 'Email alerts', 'Beta features'];
const toggle = (name, label = '') =>
  `<mat-slide-toggle [checked]="state().includes('${name}')" [disabled]="${name === 'Beta features'}" (change)="flip('${name}')">${label}</mat-slide-toggle>`;

export const switches = material(
  ['Email alerts'],
  each(SWITCHES, (name) => toggle(name, name)),
);
export const settings = material(
  ['Email alerts'],
  each(
    SWITCHES,
    (name) => `<div style="display: flex; justify-content: space-between"><span>${name}</span>${toggle(name)}</div>`,
  ),
);
export const checkbox = material(
  false,
  '<mat-checkbox (change)="set($event.checked)">I accept the <a href="/terms">terms</a></mat-checkbox>',
);

export const tree = material(
  ['Pictures'],
  `<mat-tree #tree [dataSource]="folders" [childrenAccessor]="childrenOf">
    <mat-tree-node *matTreeNodeDef="let node" matTreeNodePadding><button matIconButton disabled></button>{{ node.label }}</mat-tree-node>
    <mat-tree-node *matTreeNodeDef="let node; when: hasChild" matTreeNodePadding isExpandable [isExpanded]="node.id === 'Pictures'" (expandedChange)="put(node.id, $event)">
      <button matIconButton matTreeNodeToggle><mat-icon>{{ tree.isExpanded(node) ? 'expand_more' : 'chevron_right' }}</mat-icon></button>{{ node.label }}
    </mat-tree-node>
  </mat-tree>`,
  () => ({
    folders: FOLDERS,
    childrenOf: (node) => node.children ?? [],
    hasChild: (_, node) => Boolean(node.children),
  }),
);

export const accordion = material(
  ['Shipping'],
  `<mat-accordion multi>${each(
    SECTIONS,
    (name) => `<mat-expansion-panel [expanded]="${name === 'Shipping'}" (expandedChange)="put('${name}', $event)">
    <mat-expansion-panel-header><mat-panel-title>${name}</mat-panel-title></mat-expansion-panel-header>Ask us about it.</mat-expansion-panel>`,
  )}</mat-accordion>`,
);

export const tabs = material(
  TABS[0],
  `<mat-tab-group (selectedTabChange)="set($event.tab.textLabel)">${each(TABS, (name) => `<mat-tab label="${name}">Nothing yet.</mat-tab>`)}</mat-tab-group>`,
);

const ORDER_COLUMNS = { id: ['Order', '{{ order.id }}'], customer: ['Customer', '{{ order.customer }}'] };
function table(columns, at = '1') {
  const names = JSON.stringify(Object.keys(columns)).replaceAll('"', "'");
  return `<table mat-table [dataSource]="pages[${at} - 1]">${each(
    Object.entries(columns),
    ([name, [head, cell]]) => `<ng-container matColumnDef="${name}">
    <th mat-header-cell *matHeaderCellDef>${head}</th><td mat-cell *matCellDef="let order">${cell}</td></ng-container>`,
  )}
    <tr mat-header-row *matHeaderRowDef="${names}"></tr><tr mat-row *matRowDef="let row; columns: ${names}"></tr></table>`;
}
const withPages = () => ({
  pages: Array.from({ length: ORDERS.length / PAGE_SIZE }, (_, index) => ordersOn(index + 1)),
  ids: ordersOn(1).map(({ id }) => id),
});

export const rowMenus = material(
  null,
  table({
    ...ORDER_COLUMNS,
    menu: [
      '',
      `<button matIconButton [matMenuTriggerFor]="menu"><mat-icon>more_vert</mat-icon></button>
      <mat-menu #menu="matMenu">${each(ROW_COMMANDS, (name) => `<button mat-menu-item (click)="set('${name} ' + order.id)">${name}</button>`)}</mat-menu>`,
    ],
  }),
  withPages,
);

const command = (name) => `<button mat-menu-item (click)="set('${name}')">${name}</button>`;
export const submenu = material(
  null,
  `<button matButton [matMenuTriggerFor]="file">File</button>
  <mat-menu #file="matMenu">${command('Print')}<button mat-menu-item [matMenuTriggerFor]="formats">Export</button></mat-menu>
  <mat-menu #formats="matMenu">${each(FORMATS, command)}</mat-menu>`,
);

export const rowBoxes = material(
  ['A-102'],
  table({
    select: [
      '<mat-checkbox [checked]="state().length === 5" [indeterminate]="state().length % 5 > 0" (change)="set($event.checked ? ids : [])" />',
      '<mat-checkbox [checked]="state().includes(order.id)" (change)="flip(order.id)" />',
    ],
    ...ORDER_COLUMNS,
  }),
  withPages,
);

export const pager = material(
  1,
  `<h2>Orders</h2>${table(ORDER_COLUMNS, 'state()')}<mat-paginator length="${ORDERS.length}" pageSize="${PAGE_SIZE}" (page)="set($event.pageIndex + 1)" />`,
  withPages,
);

export const dialog = material(
  null,
  `<button matButton (click)="set('open'); open(profile, set)">Edit profile</button>
  <ng-template #profile><h2 mat-dialog-title>Profile <button matIconButton mat-dialog-close><mat-icon>close</mat-icon></button></h2>
    <mat-dialog-actions><button matButton mat-dialog-close="saved">Save</button></mat-dialog-actions></ng-template>`,
  () => {
    const dialogs = inject(MatDialog);
    return {
      open: (content, set) =>
        dialogs
          .open(content)
          .beforeClosed()
          .subscribe((result) => set(result || 'closed')),
    };
  },
);

export const uploadButton = material(
  [],
  '<button matButton (click)="file.click()">Choose file</button><input #file type="file" hidden (change)="set(namesOf(file.files))">{{ state() }}',
  () => ({ namesOf }),
);
