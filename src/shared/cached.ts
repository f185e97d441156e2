type Cache<K, V> = Pick<Map<K, V>, 'has' | 'get'> & { set(key: K, value: V): unknown };

export function cached<K, V>(cache: Cache<K, V>, key: K, compute: (key: K) => V): V {
  if (!cache.has(key)) cache.set(key, compute(key));
  return cache.get(key) as V;
}
