import type { ActionOf, Kind, Relation } from './types.ts';

/** The nouns for each kind of element. A noun under several kinds is tried as each. */
export const NOUNS: Record<Kind, string> = {
  button: 'button|btn|bttn|submit button|push button|control|action|toggle button|cta',
  link: 'link|hyperlink|anchor|nav link|navigation link|menu link|text link|link text|breadcrumb|breadcrumb link',
  field:
    'field|input|box|textbox|text box|text field|textfield|text input|input field|input box|textarea|text area|text-box|text-field|inputbox|edit box|entry field|form field|editor|bar|slider|date picker|datepicker|picker|boxes|date|time|date field|time picker|timepicker|range slider|text editor|rich text editor|rich-text editor|code editor|spinbutton|spin button|star rating',
  checkbox: 'checkbox|check box|check-box|tickbox|tick box|box|switch|toggle|toggle switch|setting|option',
  radio: 'radio|radiobutton|radio-button|radio button|radio option|option',
  list: 'dropdown|drop-down|drop down|dropdown list|dropdown menu|drop-down list|drop-down menu|select|select box|select list|list|listbox|list box|combobox|combo box|menu|picker|selector|autocomplete|multi-select|multiselect|multi select|auto-complete|typeahead|combo|combo-box|picklist|pick list|select menu|tag input|filter',
  tab: 'tab',
  option:
    'option|menu item|menuitem|menu option|menu entry|menu-item|submenu item|dropdown item|dropdown option|popup item|pop-up item|suggestion|choice|item',
  icon: 'icon|icon button|symbol|glyph',
  image: 'image|picture|photo|logo|avatar|thumbnail',
  heading: 'heading|title|headline|header|page heading|page title|column header|column heading',
  row: 'row|table row|table_row|line',
  item: 'item|list item|card|tile|entry|result|search result|product|post|article|task|todo|file|folder|record|comment|node|tree item|treeitem|tree node',
  column: 'column|lane|cell',
  section:
    'section|panel|pane|area|group|block|fieldset|region|widget|box|list|zone|drop zone|dropzone|part|accordion|tab|toolbar|banner|bar|options|tree|tree view',
  dialog:
    'dialog|dialogue|dialog box|modal|modal dialog|modal window|popup|pop-up|pop up|popup window|pop-up window|popup dialog|dialog window|popover|overlay|drawer|window|confirmation|confirmation dialog|confirmation dialog box|confirmation popup|confirmation pop-up|confirmation modal|confirmation box|confirmation prompt|confirm dialog|warning dialog|prompt',
  form: 'form',
  table: 'table|grid',
  menu: 'menu|navigation|nav|navbar|nav bar|navigation bar|navigation menu|menu bar|main menu|top menu|main navigation|top navigation|navigation pane|navigation panel|context menu|dropdown|dropdown menu|submenu|sub-menu|sub menu|breadcrumbs|pagination|pager|paginator',
  header: 'header|page header|site header|top bar|header section',
  footer: 'footer|page footer|site footer|footer section',
  sidebar:
    'sidebar|side bar|side panel|side menu|side navigation|navigation pane|navigation panel|left nav|left navigation',
  main: 'main content|main area|content area|main',
  frame: 'frame|iframe',
  notice: 'toast|toastr|alert|notification|notice|snackbar|message|banner',
  spinner: 'spinner|loader|loading indicator|loading spinner|progress bar|progressbar|progress indicator',
  text: 'text|label|message|word|words|element|cell|badge|tag|chip|pill',
};

export const RELATIONS: Record<Relation, string> = {
  in: 'in|inside|inside of|within|on|of|from|at',
  near: 'for|next to|beside|near|by|alongside|belonging to|adjacent to|corresponding to|associated with|against|in front of',
  left: '[to the|on the] left of',
  right: '[to the|on the] right of',
  below: 'under|below|beneath|underneath|after',
  above: 'above|before',
};

/** Prepositions that speak of the screen, as "next to" does and "for" need not. */
export const ON_SCREEN =
  /^(next to|beside|alongside|near|by|adjacent to|above|below|beneath|underneath|.*(left|right) of)$/i;

export const ARTICLES = new Set(['the', 'a', 'an', 'my', 'your', 'its', 'this', 'that', 'his', 'her', 'their']);

/** Words that can only introduce a name. */
export const CALLED =
  '[(that|which) is] (named|called|labelled|labeled|titled|entitled|captioned|marked)|saying|reading|(with|having) [the|a] (text|label|name|title|caption|placeholder|aria-label|tooltip)|(that|which) (says|reads)';

/** Words between a noun and the name that follows it: "the row for X", "the button labelled X". */
export const NAMING = `for|of|with|showing|containing|${CALLED}|(that|which) (contains|has|shows|mentions)|where {column} is`;

/** A name that ends like this says what an icon looks like. */
export const PICTURE =
  /(^| )(dots|ellipsis|kebab|hamburger|arrow|chevron|caret|plus|\+|minus|cross|x|checkmark|check mark|pencil|gear|cog|bell|star|trash|bin|magnifier|magnifying glass)( sign| can)?$/;

export const ORDINALS: Record<string, number> = {
  first: 1,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  seventh: 7,
  eighth: 8,
  ninth: 9,
  tenth: 10,
  top: 1,
  topmost: 1,
  last: -1,
  final: -1,
  bottom: -1,
  penultimate: -2,
  'second-to-last': -2,
  'second-last': -2,
};

export function ordinalOf(word = ''): number | undefined {
  if (Object.hasOwn(ORDINALS, word)) return ORDINALS[word];
  return /^[1-9]\d*(st|nd|rd|th)$/.test(word) ? Number.parseInt(word, 10) : undefined;
}

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export function numberOf(word: string): number | undefined {
  if (/^\d+(\.\d+)?$/.test(word)) return Number(word);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : undefined;
}

const ACCEPTING = ['OK', 'Yes', 'Confirm', 'Accept', 'Agree', 'Got it', 'Continue'];
export const DISMISSING = ['Cancel', 'No', 'Dismiss', 'Close', 'Not now', 'No thanks', 'Decline'];
const LEAVING = ['Leave', 'Leave page', 'Leave this page', 'Leave the page', 'Leave anyway'];
const STAYING = ['Stay', 'Stay on page', 'Stay on this page', 'Stay on the page', 'Keep editing', 'Cancel'];

/** The buttons that give this answer in a dialog that the page draws itself, the likeliest first. */
export function dialogButtons({ accept, button, close, isLeavePrompt }: ActionOf<'dialog'>): string[] {
  if (button) return [button];
  if (isLeavePrompt) return accept ? LEAVING : STAYING;
  return accept ? ACCEPTING : [...new Set([...(close ? ['Close'] : []), ...DISMISSING])];
}

/** Nouns that only say what a name is the name of, as in "the invoice 'INV-7'". A page need not show them. */
export const RECORD_NOUNS = new Set(
  `user customer member person employee contact account company team group role project product plan invoice order ticket
  issue document report page category tag name title value id number email option size colour color theme language country module mode
  subcategory database collection dataset repository workspace organization organisation channel template provider service
  feature plugin integration application course topic campaign department vendor supplier brand`.split(/\s+/),
);
