import type { Bot } from '../api/types';
import { savedStore } from './store';

export const backgrounds = ['felt', 'midnight', 'velvet', 'lagoon', 'walnut'] as const;

export const background = savedStore<(typeof backgrounds)[number]>('parlor.background', 'felt');

export const shortcuts = savedStore('parlor.shortcuts', true);

/** The bots that a one-click game is played against. */
export const favouriteBot = savedStore<Bot>('parlor.bot', { level: 'normal', personality: 'smug' });
