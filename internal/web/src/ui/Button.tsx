import type { ComponentProps } from 'preact';
import { Icon, type IconName } from './Icon';

type Props = Omit<ComponentProps<'button'>, 'onClick' | 'disabled' | 'class'> & {
  class?: string;
  onPress?: () => void;
  /** Unlike `disabled`, this keeps the focus, so that keyboard players do not lose their place between turns. */
  off?: boolean;
  /** Counts every press of a quick series, or every one by keyboard. Without it a double press is one. */
  repeats?: boolean | 'keyboard';
};

export function Button({ onPress, off = false, repeats, ...rest }: Props) {
  const press = (click: MouseEvent) => (off ? click.preventDefault() : onPress?.());
  return <button type="button" class="button" aria-disabled={off} data-repeats={repeats} onClick={press} {...rest} />;
}

export function IconButton({ icon, name, ...rest }: Props & { icon: IconName; name: string }) {
  return (
    <Button class="icon-button" aria-label={name} title={name} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
