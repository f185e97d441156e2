// CSS selectors for kinds of element.

export const FIELDS =
  'input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea, select, ' +
  '[contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox], [role=listbox]';

export const DIALOGS = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal, .dialog, .popup, .drawer';

export const IN_DIALOG = [DIALOGS, '[class*=modal i], [class*=dialog i]'].map((box) => `${box}, :is(${box}) *`).join();

export const IN_TABS =
  '[role=tab], [role=tablist] *, [class*=tab i]:not([class*=table i]), [class*=tab i]:not([class*=table i]) *';

export const NOT_A_FIELD =
  ':not(input:not([type=submit], [type=button], [type=reset], [type=image], [type=radio]), textarea, select)';

export const NOTICES =
  '[role=alert], [role=status], [aria-live], [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]';

/** A row that spans the table with one cell says something such as "No results". */
export const DATA_ROWS =
  ':is(tr:has(td:not([colspan]), td[colspan="1"], td + td), [role=row]:has([role=cell], [role=gridcell])):not(thead *, tfoot *)';

export const ITEMS =
  'tr, li, article, [role=row], [role=listitem], .card, .tile, .item, .product, [class$=-card], [class$=-tile]';
