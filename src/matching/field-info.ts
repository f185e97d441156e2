/** How a field takes its value. */
export interface FieldInfo {
  kind: 'text' | 'native-list' | 'custom-list' | 'slider' | 'digits' | 'segments' | 'rating' | 'range' | 'choice-group';
  type: string;
  value: string;
  readOnly: boolean;
  /** An editable region, or a code editor that draws its text itself and takes keys in a hidden field. */
  editor?: 'editable' | 'drawn';
  /** The language that the page declares for it. */
  lang?: string;
  /** Something listens for keys, so setting the value alone might go unnoticed. */
  listensToKeys: boolean;
  /** It reacts only when it is left. */
  listensOnlyToChange: boolean;
  /** Its own listeners show that it does something when it is left, or that it reacts to keys and nothing else. */
  commitsOn?: 'blur' | 'key';
  /** Its type, its role or the keyboard that it asks for says that it holds a number. */
  isNumeric?: boolean;
  /** It has no role that says so, but its wrapper is called a select or an autocomplete. */
  maySuggest?: boolean;
  /** A native list that is hidden behind a widget which is drawn for it. */
  isReplaced?: boolean;
}
