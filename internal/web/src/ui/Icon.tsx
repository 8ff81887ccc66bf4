const outlines = {
  alert: 'M12 3 2 20h20zM12 10v4M12 17v.1',
  back: 'M15 5l-7 7 7 7',
  bell: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 20.5h4',
  bulb: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  block: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.6 5.6l12.8 12.8',
  check: 'M4 13l5 5L20 7',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  first: 'M18 6l-7 6 7 6M7 6v12',
  flag: 'M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0',
  help: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 4 2.8c-.7.3-1 .9-1 1.7M12 17.2v.1',
  history: 'M3 12a9 9 0 1 0 3-6.7L3 8M3 3v5h5M12 7v5l3 2',
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5 20 4M16 8l3 3',
  last: 'M6 6l7 6-7 6M17 6v12',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  log: 'M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1',
  next: 'M9 5l7 7-7 7',
  palette: 'M12 3a9 9 0 1 0 0 18c3 0 0-5 4-5h2c2 0 3-2 3-4 0-5-4-9-9-9M7.5 12v.1M10 7.5v.1M15 8v.1',
  pause: 'M8 5v14M16 5v14',
  people: 'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0M16 4.5c3 1 3 5 0 6M19 15c2 1 3 3 3 5',
  play: 'M7 4v16l13-8z',
  plus: 'M12 5v14M5 12h14',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14v.1M20 14v.1M17 17v.1M14 20v.1M20 20v.1',
  talk: 'M4 5h16v11h-9l-4 4v-4H4z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
};

export type IconName = keyof typeof outlines;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
