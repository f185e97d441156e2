/**
 * What is remembered of an element. It is stored in git, so it holds nothing that differs between two runs on the same
 * page: no position, size, host or variable's value. Whatever an element lacks is left out.
 */
export interface Description {
  /** What it does: `button`, `link`, `textbox`. */
  role?: string;
  tag: string;
  /** What a person would call it: its text or its label. */
  name?: string;
  testId?: string;
  id?: string;
  /** Its `name` attribute. */
  field?: string;
  type?: string;
  /** Without the host, when it leads to the app itself. */
  href?: string;
  alt?: string;
  title?: string;
  placeholder?: string;
  classes?: string;
  /** The tags from the body down to it, such as `main/form/p/button`. */
  path?: string;
  /** The text of the row, card or list item that it is in, without that of its controls. */
  row?: string;
  /** The heading that it stands under. */
  near?: string;
}

/** An element's description, with what told it apart from the other controls on its page. */
export interface ElementSnapshot {
  element: Description;
  /** What other elements had too, and so proves nothing. */
  shared: (keyof Description)[];
  /** The names of the other controls of its sort. None of them can be this one under a new name. */
  others: string[];
}
