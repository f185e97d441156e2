// CSS selectors for kinds of element.

export const FIELDS =
  'input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea, select, ' +
  '[contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox], [role=listbox]';

export const DIALOGS = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal, .dialog, .popup, .drawer';

export const NOTICES =
  '[role=alert], [role=status], [aria-live], [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]';

export const ITEMS =
  'tr, li, article, [role=row], [role=listitem], .card, .tile, .item, .product, [class$=-card], [class$=-tile]';
