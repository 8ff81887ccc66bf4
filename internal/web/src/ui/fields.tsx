import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { label as spell } from '../lib/text';

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  help?: string;
}

interface Choices<T> extends Field<T> {
  options: readonly T[];
  /** An option's name on screen. By default it is spelled from its value. */
  nameOf?: (option: T) => ComponentChildren;
}

/** The keys of a record, as a field's `options`. */
export const keysOf = <K extends string>(record: Record<K, unknown>) => Object.keys(record) as K[];

const spelled = (option: string | number) => spell(String(option));

/** Radio buttons drawn as one row of segments. */
export function Segments<T extends string | number>({ nameOf = spelled, ...field }: Choices<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      <div class="segments">
        {field.options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === field.value} onChange={() => field.onChange(option)} />
            {nameOf(option)}
          </label>
        ))}
      </div>
      {field.help && <small>{field.help}</small>}
    </fieldset>
  );
}

export function Select<T extends string | number>({ nameOf = spelled, ...field }: Choices<T> & { off?: boolean }) {
  const id = useId();
  // A value set through the API need not be one of those on offer here.
  const options = field.options.includes(field.value) ? field.options : [...field.options, field.value];
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      <select
        id={id}
        disabled={field.off}
        value={field.value}
        onChange={({ currentTarget }) => field.onChange(options[currentTarget.selectedIndex] ?? field.value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange, help }: Field<boolean>) {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}

interface TextProps extends Field<string> {
  placeholder?: string;
  autocomplete?: string;
  required?: boolean;
  minLength?: number;
  secret?: boolean;
}

export function TextField({ label, onChange, help, secret, ...input }: TextProps) {
  const id = useId();
  const type = secret ? ({ type: 'password' } as const) : ({ type: 'text' } as const);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        {...type}
        {...input}
      />
      {help && <small>{help}</small>}
    </div>
  );
}

interface FormProps {
  class?: string;
  /** Gets the `value` of the button that was pressed. */
  onSubmit: (choice: string) => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...form }: FormProps) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onSubmit(event.submitter?.getAttribute('value') ?? '');
  };
  return <form class="stack" onSubmit={submit} {...form} />;
}
