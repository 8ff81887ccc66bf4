import type { Bot } from '../api/types';
import { savedSignal } from './signals';

export const backgrounds = ['felt', 'midnight', 'velvet', 'lagoon', 'walnut'] as const;

export const background = savedSignal<(typeof backgrounds)[number]>('parlor.background', 'felt');

export const shortcuts = savedSignal('parlor.shortcuts', true);

/** Whether other people's reactions are hidden. */
export const muted = savedSignal('parlor.muted', false);

/** The bots that a one-click game is played against. */
export const favouriteBot = savedSignal<Bot>('parlor.bot', { level: 'normal', personality: 'smug' });

/** The favourite bot as the API takes it. A hard one plays for first place, and not for its own score. */
export const chosenBot = (): Bot => ({ ...favouriteBot.value, plays_to_win: favouriteBot.value.level === 'hard' });
