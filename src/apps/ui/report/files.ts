import { createContext } from 'preact';

/** Where the files that a report names can be had. It differs between report.html and the dashboard. */
export interface ReportFiles {
  picture(name: string): string | undefined;
  trace?(name: string): string | undefined;
  boardIssue?(id: string): string;
}

export const Files = createContext<ReportFiles>({ picture: () => undefined });
