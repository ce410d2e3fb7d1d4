import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Slider as AriaSlider, SliderOutput, SliderThumb, SliderTrack } from 'react-aria-components';
import { FieldLabel, fieldClass } from './field';

interface SliderProps {
  label: string;
  minValue: number;
  maxValue: number;
  value: number;
  onChange: (value: number) => void;
  className?: string;
}

export function Slider({ label, className, ...props }: SliderProps): ReactElement {
  return (
    <AriaSlider {...props} className={clsx(fieldClass, className)}>
      <FieldLabel label={label} />
      <SliderOutput className="absolute top-0 right-0 text-muted tabular-nums" />
      <SliderTrack className="mx-3 h-10 cursor-pointer">
        <span className="absolute -inset-x-3 top-4.5 h-1 rounded-full bg-line-strong" />
        <SliderThumb className="top-1/2 size-6 rounded-full border-6 border-accent bg-surface outline-offset-2 outline-accent data-focus-visible:outline-2" />
      </SliderTrack>
    </AriaSlider>
  );
}
