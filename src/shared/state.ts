export const DEFAULT_STATE = '.tracewire';
