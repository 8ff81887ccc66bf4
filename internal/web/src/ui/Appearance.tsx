import { background, backgrounds, shortcuts } from '../lib/preferences';
import { label } from '../lib/text';
import { DialogButton } from './Dialog';
import { Segments, Switch } from './fields';

const swatch = (name: string) => (
  <span class="swatch" data-background={name}>
    {label(name)}
  </span>
);

export function Appearance() {
  return (
    <DialogButton icon="palette" title="Background and keys">
      <div class="swatches">
        <Segments
          label="Background"
          options={backgrounds}
          nameOf={swatch}
          value={background.value}
          onChange={(name) => (background.value = name)}
        />
      </div>
      <Switch
        label="Single-key shortcuts"
        help="R rolls, 1 to 5 pick a die or a card, H hits and S stands. Tab and Enter always work."
        value={shortcuts.value}
        onChange={(on) => (shortcuts.value = on)}
      />
    </DialogButton>
  );
}
