import type { Reading } from '../language/types.ts';
import type { Description, ElementSnapshot } from './description.ts';
import type { FieldInfo } from './field-info.ts';
import type { Fit } from './match.ts';

export type { FieldInfo };

/** What the element is wanted for, which decides what can be a candidate. */
export type Purpose =
  | 'click'
  | 'visit'
  | 'submit'
  | 'field'
  | 'list'
  | 'choose'
  | 'option'
  | 'toggle'
  | 'file'
  /** Any control or text: to point at, or to check. */
  | 'thing'
  /** A part of the page with what is in it: to read, or to drop onto. */
  | 'area';

export interface Query {
  purpose: Purpose;
  reading: Reading;
  /** A check asks. It needs an area of the named kind, where an action only needs a place to look in. */
  isCheck?: boolean;
  /** Asks for every element that could serve the purpose, whatever its name. `wide` adds texts and pictures. */
  listsAll?: boolean | 'wide';
  /** The match will be acted on, and so remembered. */
  willAct?: boolean;
  /** Only tries some words. The matches get no `id`, and those of the last real search keep theirs. */
  isTrial?: boolean;
}

/** An element that fits a query, as the page reports it. */
export interface Candidate {
  /** Its handle in the page's last search. */
  id: number;
  identity: Identity;
  query: number;
  fit: Fit;
  role: Role;
  name: string;
  /** It is of the kind that the words named, or they named none. */
  isKind: boolean;
  /** Text with no sign that it reacts to anything. */
  inert: boolean;
  disabled: boolean;
  /** Another match is clearly nearer to the place that the words name. */
  isFarther?: boolean;
  /** It shows the name in the letter case of the sentence. */
  hasSameCase?: boolean;
  /**
   * It is in the site's header, navigation, sidebar or footer. There it comes `second` to the content if people seldom
   * mean it, as with a link to the page that they are on. Any other may well be meant, and is a `rival`.
   */
  inSiteFrame?: 'second' | 'rival';
  /** An overlay that takes over the page lies on top of it. */
  behindOverlay: boolean;
  /** Transparent, or hidden from assistive technology. */
  transparent: boolean;
  /** Where a link leads, if it does nothing else. */
  destination?: string;
  /** A field that is named only by text beside it, which is an element in its own right. */
  isNamedByNearbyText: boolean;
  /** It submits the form that was typed in last. */
  submitsTypedForm: boolean;
  /** For a field or a list. They come with the search, since each further question costs a round trip. */
  info?: FieldInfo;
  checked?: boolean;
  /** A half-ticked checkbox. */
  isMixed?: boolean;
  snapshot?: ElementSnapshot;
  /** Only for a query that lists all controls. */
  description?: Description;
  center?: { x: number; y: number };
  /** A checkbox or radio button that is drawn as itself, with nothing on top. */
  isExposed?: boolean;
}

/** An element as a report names it. */
export interface Identity {
  /** The same in every search of its document. */
  key: string;
  /** Its ARIA role. */
  role: string;
  name: string;
}

export type Role =
  | 'button'
  | 'link'
  | 'tab'
  | 'menuitem'
  | 'option'
  | 'checkbox'
  | 'radio'
  | 'textbox'
  | 'select'
  | 'combobox'
  | 'file'
  | 'clickable'
  | 'image'
  | 'heading'
  | 'text'
  | 'area';

/** What a page is still busy with. Times are milliseconds since 1970. */
export interface PageState {
  /** The document itself is still being read. */
  isParsing: boolean;
  /** The sign that it is still loading, if there is one. */
  busy?: string;
  lastChange: number;
  /** When the address or a field's value last changed, which no mutation shows. */
  lastReaction: number;
  /** When each short timer that has yet to fire was set. */
  timers: number[];
  lastTabOpened: number;
}

export interface SearchResult {
  candidates: Candidate[];
  /** How many elements fit each query. `candidates` may hold only the first of them. */
  totals: number[];
  state: PageState;
}
