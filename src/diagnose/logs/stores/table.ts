import type { Backend, LogStore, Search } from '../backend.ts';
import { datadog } from './datadog/definition.ts';
import { elasticsearch } from './elasticsearch/definition.ts';
import { file } from './file/definition.ts';
import { http } from './http/definition.ts';
import { loki } from './loki/definition.ts';

const TABLE = { loki, datadog, elasticsearch, opensearch: elasticsearch, http, file };

export type StoreName = keyof typeof TABLE;
type SettingsByName = { [Name in StoreName]: ReturnType<(typeof TABLE)[Name]['readSettings']> };
export type StoreSettings<Name extends StoreName = StoreName> = SettingsByName[Name] & { name: Name };

/** Every log store, by its name in LOG_BACKEND. The type ties each name to that store's settings. */
export const LOG_STORES: { [Name in StoreName]: LogStore<SettingsByName[Name]> } = TABLE;

export function isStoreName(name: string): name is StoreName {
  return Object.hasOwn(LOG_STORES, name);
}

export function connectStore<Name extends StoreName>(settings: StoreSettings<Name>, search: Search): Promise<Backend> {
  return LOG_STORES[settings.name as Name].connect(settings, search);
}
