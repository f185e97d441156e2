import { ancestry, closest } from '../dom.ts';

export interface SliderState {
  now: number;
  min: number | undefined;
  max: number | undefined;
}

export function sliderState(slider: Element): SliderState {
  const isNative = slider.matches('input[type=range]');
  const number = (name: string, fallback: number): number | undefined => {
    const text = slider.getAttribute(isNative ? name : `aria-value${name}`);
    return text ? Number(text) : slider.matches('[role=spinbutton]') ? undefined : fallback;
  };
  const now = isNative ? (slider as HTMLInputElement).valueAsNumber : (number('now', Number.NaN) ?? Number.NaN);
  return { now, min: number('min', 0), max: number('max', 100) };
}

/** The role may be on a wrapper of the part that takes the keys, or inside it. */
export function focusSlider(slider: Element): void {
  const TAKES_FOCUS = '[tabindex], button, input';
  const near = [slider, slider.querySelector(TAKES_FOCUS), slider.parentElement];
  (near.find((part) => part?.matches(TAKES_FOCUS)) as HTMLElement | undefined)?.focus();
}

/** The thumb itself if it spans the whole slider, or else the first wrapper that does. */
export function trackOf(slider: Element): Element | undefined {
  const isLong = (part: Element): boolean => {
    const { width, height } = part.getBoundingClientRect();
    return width > 60 && width > height * 3;
  };
  const near = [...ancestry(slider)].slice(0, 4);
  return closest(
    slider,
    (part) => near.includes(part) && isLong(part) && getComputedStyle(part).position !== 'absolute',
  );
}
