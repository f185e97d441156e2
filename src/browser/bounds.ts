/** Limits on where a browser may go and what it may take from the disk, whatever the suite says. */
export interface Bounds {
  /** Asked for each page, frame and `request` step, and for each redirect of theirs. */
  mayOpen: (url: string) => boolean;
  onBlocked: (url: string, what: 'page' | 'frame' | 'request') => void;
  mayUpload: (file: string) => boolean;
}
