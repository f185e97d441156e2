// The browser's connection.

import type { Meaning } from '../meanings.ts';
import type { Rule } from '../rule.ts';

// "Disable the network" may be about one of the app's own things, so most verbs need these longer names.
const NETWORK = '[the|my|your] (network connection|internet [connection])';
const BROWSER = '[the|my|your] (browser|network)';

export const NETWORK_STATE: Rule<Meaning>[] = [
  {
    pattern: `go [back] offline [again]|(take|set|put|switch) ${BROWSER} [to] offline|(disconnect [from]|turn off|switch off|disable|cut) ${NETWORK}|disconnect from the network|(turn|switch) (off the network|the network off)|simulate (being offline|going offline|[a] network outage|[a] lost connection)`,
    means: () => ({ type: 'network', isOffline: true }),
  },
  {
    pattern: `go [back] online [again]|(bring|take|set|put|switch) ${BROWSER} [back] [to] online [again]|(reconnect [to]|turn on|switch on|enable|restore) ${NETWORK} [again]|(reconnect to|restore) the network|(turn|switch) (on the network|the network [back] on) [again]`,
    means: () => ({ type: 'network', isOffline: false }),
  },
];
