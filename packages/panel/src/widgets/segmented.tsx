import { type ReactNode, useId } from 'react';

interface SegmentedProps<T> {
  label: string;
  options: readonly { value: T; name: string }[];
  value: T;
  onChange(value: T): void;
}

export function Segmented<T>({ label, options, value, onChange }: SegmentedProps<T>): ReactNode {
  const group = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.name}>
          <input type="radio" name={group} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.name}
        </label>
      ))}
    </div>
  );
}
