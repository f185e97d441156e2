// Widgets that are worked by clicking. The data is in page/control-data.js, and each page's first state is given here.
import type { Task } from '../task.ts';

const on = (page: string, tasks: Omit<Task, 'page'>[]): Task[] => tasks.map((task) => ({ ...task, page }));
const FIRST_PAGE = ['A-101', 'A-102', 'A-103', 'A-104', 'A-105'];

export default [
  // "Dark mode" is off, "Email alerts" on, and "Beta features" disabled. The state lists those that are on.
  ...on('switches', [
    { name: 'switch-on', steps: ['Turn on Dark mode'], state: ['Dark mode', 'Email alerts'] },
    { name: 'switch-off', steps: ['Click the Email alerts switch'], state: [] },
    { name: 'switch-already', steps: ['Enable Email alerts'], state: ['Email alerts'] },
    { name: 'switch-disabled', steps: ['Turn on Beta features'] },
  ]),
  // The same, with each name at the left of a line and not tied to the switch at its right.
  ...on('settings', [
    { name: 'setting-on', steps: ['Turn on Dark mode'], state: ['Dark mode', 'Email alerts'] },
    { name: 'setting-beside', steps: ['Click the toggle next to Email alerts'], state: [] },
  ]),
  // "I accept the terms", with a link in its label.
  ...on('checkbox', [{ name: 'checkbox', steps: ["Check 'I accept the terms'"], state: true }]),
  // Pictures is open. The state lists the open branches.
  ...on('tree', [
    {
      name: 'tree-expand',
      steps: ['Expand Documents', 'Expand the Work folder'],
      state: ['Documents', 'Pictures', 'Work'],
      harmless: [['Documents', 'Pictures']],
    },
    { name: 'tree-collapse', steps: ['Collapse Pictures'], state: [] },
    { name: 'tree-already', steps: ['Expand Pictures'], state: ['Pictures'] },
    { name: 'tree-leaf', steps: ['Expand Music'] },
  ]),
  // The same tree. The state is the selected item.
  ...on('treeSelection', [
    { name: 'tree-click-branch', steps: ['Click Pictures'], state: 'Pictures' },
    { name: 'tree-select', steps: ['Expand Documents', 'Select Letters'], state: 'Letters' },
  ]),
  // Shipping is open, and several may be.
  ...on('accordion', [
    { name: 'accordion-expand', steps: ['Expand the Returns section'], state: ['Returns', 'Shipping'] },
    { name: 'accordion-already', steps: ['Expand Shipping'], state: ['Shipping'] },
    { name: 'accordion-collapse', steps: ['Collapse Shipping'], state: [] },
  ]),
  ...on('tabs', [
    { name: 'tab', steps: ['Open the Activity tab'], state: 'Activity' },
    { name: 'tab-switch', steps: ['Switch to the Billing tab'], state: 'Billing' },
  ]),
  // Each order has a three-dots button with no name. The state is the last command.
  ...on('rowMenus', [
    { name: 'row-menu', steps: ['Open the menu of the row A-103', 'Click Archive'], state: 'Archive A-103' },
    {
      name: 'row-dots',
      steps: ['Click the three dots in the row for Dara', 'Select Rename'],
      state: 'Rename A-104',
    },
    { name: 'row-menu-missing', steps: ['Open the menu of the row A-999', 'Click Archive'] },
  ]),
  // "File" has "Print" and "Export", which has the formats.
  ...on('submenu', [
    { name: 'submenu-path', steps: ['Click File > Export > CSV'], state: 'CSV' },
    { name: 'submenu-hover', steps: ['Click File', 'Hover over Export', 'Click PDF'], state: 'PDF' },
  ]),
  // A-102 is selected, so the box in the header is half ticked.
  ...on('rowBoxes', [
    { name: 'row-select', steps: ['Select the row for A-104'], state: ['A-102', 'A-104'] },
    { name: 'row-untick', steps: ['Uncheck the checkbox in the row for Bruno'], state: [] },
    { name: 'rows-all', steps: ['Select all rows'], state: FIRST_PAGE },
    { name: 'rows-none', steps: ['Deselect all rows'], state: [], harmless: [FIRST_PAGE] },
  ]),
  // A table headed "Orders" on the first of 20 pages, with its pager below it.
  ...on('pager', [
    { name: 'page-number', steps: ['Go to page 2'], state: 2 },
    { name: 'page-next', steps: ['Go to the next page'], state: 2 },
    { name: 'page-of-table', steps: ['Go to the next page of the Orders table'], state: 2 },
    { name: 'page-far', steps: ['Go to page 9'], state: 9 },
    { name: 'page-last', steps: ['Go to the last page'], state: 20 },
    { name: 'page-missing', steps: ['Go to page 31'], harmless: [20] },
  ]),
  // "Edit profile" opens a dialog with a Save button and a close icon.
  ...on('dialog', [
    { name: 'dialog-close', steps: ['Click Edit profile', 'Close the dialog'], state: 'closed', harmless: ['open'] },
    {
      name: 'dialog-x',
      steps: ['Click Edit profile', 'Click the X in the dialog'],
      state: 'closed',
      harmless: ['open'],
    },
  ]),
  // A button "Choose file" over a hidden input.
  ...on('uploadButton', [
    { name: 'upload-button', steps: ["Upload notes.txt with 'Choose file'"], state: ['notes.txt'] },
    { name: 'upload-unnamed', steps: ['Upload notes.txt'], state: ['notes.txt'] },
  ]),
  // A zone that says "Drop files here", under the label "Attachments".
  ...on('dropZone', [
    { name: 'upload-zone', steps: ["Drop notes.txt on 'Drop files here'"], state: ['notes.txt'] },
    { name: 'upload-labelled', steps: ['Upload notes.txt to Attachments'], state: ['notes.txt'] },
  ]),
] satisfies Task[];
