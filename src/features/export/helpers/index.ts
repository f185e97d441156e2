// The functions that an exported test calls. Tracewire never runs them: it copies the source of those that a test uses,
// with their doc comments, into the test's file (see scripts/export-helpers.ts). So each top-level name must be unique
// in this folder, and only named imports work.
export * from './actions.ts';
export * from './checks.ts';
export * from './events.ts';
export * from './find.ts';
export * from './hooks.ts';
export * from './http.ts';
export * from './locators.ts';
export * from './mocks.ts';
export * from './navigation.ts';
export * from './page-checks.ts';
export * from './page-watcher.ts';
export * from './patterns.ts';
export * from './selectors.ts';
export * from './sent-requests.ts';
export * from './session.ts';
export * from './settings.ts';
export * from './tabs.ts';
export * from './text.ts';
export * from './time-limits.ts';
export * from './users.ts';
export * from './values.ts';
export * from './waiting.ts';
