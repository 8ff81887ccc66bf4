import type { NinetyNineGame } from '../../api/types';
import { Card } from '../../art/Card';

type Described = NonNullable<NinetyNineGame['state']['top_discard']>;

/** A card with what it does printed on it. One that does more than add is magic, and glows. */
export const Face = ({ of }: { of: Described }) => (
  <Card card={of.card} caption={of.text} magic={of.effect !== 'add'} />
);
