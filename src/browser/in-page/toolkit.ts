// The functions that the engine calls in a page. It is evaluated on first use and leaves no global behind.

export * from './toolkit/checking.ts';
export * from './toolkit/describing.ts';
export * from './toolkit/fields.ts';
export * from './toolkit/finding.ts';
export * from './toolkit/listing.ts';
export * from './toolkit/pointing.ts';
