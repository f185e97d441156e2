import type { VNode } from 'preact';

const RING = 'M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13';

/** Each status has a shape of its own, so that none rests on colour alone. */
const PATHS = {
  passed: `${RING}M5.2 8.2l1.9 1.9l3.7-4`,
  failed: `${RING}M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4`,
  broken: 'M8 1.9l6.6 11.7H1.4zM8 6.5v3M8 11.5v.1',
  skipped: `${RING}M5.3 8h5.4`,
  flaky: 'M13.6 9a5.7 5.7 0 1 1-1.2-4.6L14 6M14 2.5V6h-3.5',
  healed: 'M6 2h4v4h4v4h-4v4H6v-4H2V6h4z',
  waiting: RING,
  running: 'M8 1.5a6.5 6.5 0 1 1-6.5 6.5',
  open: `${RING}M8 7.2a.8.8 0 1 0 0 1.6a.8.8 0 1 0 0-1.6`,
  chevron: 'M6 3.5l4.5 4.5L6 12.5',
  search: 'M7 2a5 5 0 1 0 0 10A5 5 0 1 0 7 2M10.7 10.7L14 14',
  play: 'M4.5 2.8v10.4L13 8z',
  stop: 'M3.5 3.5h9v9h-9z',
  download: 'M8 2v8M4.5 7L8 10.5L11.5 7M2.5 13.5h11',
  chart: 'M2 2v12h12M5 10l3-4l2.5 2L14 4',
  system: 'M2 3h12v8H2zM5.5 14h5M8 11v3',
  light:
    'M8 5.3a2.7 2.7 0 1 0 0 5.4a2.7 2.7 0 1 0 0-5.4M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1',
  dark: 'M13.7 9.6A6 6 0 1 1 6.4 2.3a5.2 5.2 0 0 0 7.3 7.3',
  logo: 'M1.5 8.5h3l2-5l3 9l2-4h3',
};

export type IconName = keyof typeof PATHS;

/** Without a label it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}
