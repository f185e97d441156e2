import '@angular/compiler';
import { DragDropModule, transferArrayItem } from '@angular/cdk/drag-drop';
import { page } from 'bench/angular.js';
import { BOARD, orderOf, TIMES } from 'bench/drag-data.js';
import { report } from 'bench/start.js';

const list = ({ onList = '', onItem = '', grip = '', look = 'list' }) =>
  `<div class="${look}" cdkDropList [cdkDropListData]="column[1]" (cdkDropListDropped)="drop($event)" ${onList}>
    @for (name of column[1]; track name) { <div class="item" cdkDrag ${onItem}>{{ name }} ${grip}</div> }</div>`;

const sortable = (first, inner, look = '') =>
  page({
    imports: [DragDropModule],
    template: `<div cdkDropListGroup class="${look}">@for (column of columns; track column[0]) { ${inner} }</div>`,
    members() {
      const columns = Object.entries(structuredClone(first));
      const reportOrder = () => report(orderOf(columns.map(([, names]) => names)));
      reportOrder();
      const drop = ({ previousContainer, container, previousIndex, currentIndex }) => {
        transferArrayItem(previousContainer.data, container.data, previousIndex, currentIndex);
        reportOrder();
      };
      return { columns, drop };
    },
  });

const times = (options) => sortable({ TIMES }, list(options));

export const whole = times({});
export const grip = times({ grip: '<span class="dots" style="float: right" cdkDragHandle>::</span>' });
export const delay = times({ onItem: 'cdkDragStartDelay="300"' });
export const across = times({ look: 'across', onList: 'cdkDropListOrientation="horizontal"' });
export const locked = times({ onList: 'cdkDropListSortingDisabled' });
export const board = sortable(BOARD, `<div class="column"><h3>{{ column[0] }}</h3>${list({})}</div>`, 'board');
