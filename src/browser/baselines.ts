/** Where a session's `screenshot` checks find their baselines, and what they may write. */
export interface Baselines {
  /** The suite's own folder of baselines, relative to the working directory. */
  folder: string;
  /** What follows a check's name in its file's name: the browser and the platform. */
  suffix: string;
  /** Absent when the session may write nothing. */
  writing?: {
    out: string;
    /** Baselines that are missing or differ are replaced. */
    updates: boolean;
    /** The picture that this run has chosen for each file. */
    chosen: Map<string, Buffer>;
    tell: (message: string) => void;
  };
}
